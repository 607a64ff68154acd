// The only code that knows how libstdc++ lays out its strings and maps. containers.rs declares these.
#include <cstddef>
#include <string>
#include <unordered_map>

using Map = std::unordered_map<std::string, std::size_t>;
using Visitor = void (*)(void* state, const std::string* name, std::size_t value);

extern "C" {

const char* ferroblas_string_bytes(const std::string* text, std::size_t* length) noexcept {
  *length = text->size();
  return text->data();
}

void ferroblas_map_visit(const Map* map, Visitor visit, void* state) noexcept {
  for (const auto& entry : *map) visit(state, &entry.first, entry.second);
}

bool ferroblas_map_set(Map* map, const char* name, std::size_t length, std::size_t value) noexcept {
  try {
    (*map)[std::string(name, length)] = value;
    return true;
  } catch (...) {
    return false;
  }
}
}
