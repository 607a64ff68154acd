// Stands in for Microsoft's C++ library, so that clang can compile callers for MSVC's ABI. `complex` has
// Microsoft's name and layout. The containers are only declared.
#pragma once
#include <stddef.h>

namespace std {

template <class T>
class complex {
  T parts[2];

 public:
  complex(T real, T imaginary) : parts{real, imaginary} {}
  T real() const { return parts[0]; }
  T imag() const { return parts[1]; }
};

struct string {
  string(const char* text, size_t length);
  const char* c_str() const;
};

template <class T>
struct vector {
  void push_back(const T& value);
  T* data();
  size_t size() const;
};

template <class Key, class Value>
struct unordered_map {
  struct value_type {
    Key first;
    Value second;
  };
  const value_type* begin() const;
  const value_type* end() const;
  Value& operator[](const Key& key);
};

}  // namespace std
