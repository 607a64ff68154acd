//! The nested braces with which C++ initialises a constant.

use std::iter::Peekable;
use std::path::Path;

use anyhow::Result;
use ferroblas::files::fault_at;

/// CLBlast's headers nest eight deep. The limit keeps a damaged file from overflowing the stack.
const DEEPEST: usize = 32;

pub struct Node {
    /// Where it starts, from 1.
    pub line: usize,
    pub value: Value,
}

pub enum Value {
    /// A string literal, without its quotes.
    Text(String),
    /// A name or a number.
    Word(String),
    List(Vec<Node>),
}

#[derive(PartialEq)]
enum Token {
    Text(String),
    Word(String),
    Mark(char),
}

/// The initialiser of each constant of the type `type_name` that `source` defines.
pub fn constants(path: &Path, source: &str, type_name: &str) -> Result<Vec<Node>> {
    let mut tokens = tokens(path, source)?.into_iter().peekable();
    let (mut found, mut is_wanted) = (Vec::new(), false);
    while let Some((line, token)) = tokens.next() {
        match token {
            Token::Word(word) if word.rsplit(':').next() == Some(type_name) => is_wanted = true,
            Token::Mark('{') if is_wanted => {
                found.push(list(path, line, &mut tokens, DEEPEST)?);
                is_wanted = false;
                if tokens.next_if(|(_, token)| *token == Token::Mark(';')).is_none() {
                    let line = tokens.peek().map_or(line, |(line, _)| *line);
                    return Err(fault_at(path, line, "a table does not end in \"};\"; its braces do not match").into());
                }
            }
            Token::Mark(';') => is_wanted = false,
            _ => (),
        }
    }
    Ok(found)
}

/// What follows an opening brace on line `start`, up to and with its closing one.
fn list(
    path: &Path,
    start: usize,
    tokens: &mut Peekable<impl Iterator<Item = (usize, Token)>>,
    depth_left: usize,
) -> Result<Node> {
    let (mut items, mut follows_comma): (Vec<Node>, bool) = (Vec::new(), true);
    while let Some((line, token)) = tokens.next() {
        let refusal = |why: &str| Err(fault_at(path, line, why).into());
        let item = match token {
            Token::Mark('}') => return Ok(Node { line: start, value: Value::List(items) }),
            Token::Mark(',') if !follows_comma => {
                follows_comma = true;
                continue;
            }
            Token::Mark('{') if depth_left == 0 => return refusal("the braces are nested too deeply"),
            Token::Mark('{') => list(path, line, tokens, depth_left - 1)?,
            Token::Mark(';') => return refusal("a brace is not closed before this semicolon"),
            Token::Mark(mark) => return refusal(&format!("{mark:?} has no place in a table")),
            // A name before a brace is the type of what the braces hold.
            Token::Word(_) if tokens.peek().is_some_and(|(_, next)| *next == Token::Mark('{')) => continue,
            Token::Word(word) => Node { line, value: Value::Word(word) },
            Token::Text(text) => Node { line, value: Value::Text(text) },
        };
        if !std::mem::take(&mut follows_comma) {
            return refusal("a comma is missing");
        }
        items.push(item);
    }
    Err(fault_at(path, start, "the file ends before this brace is closed").into())
}

/// Each token with its line. Comments and the preprocessor's lines are left out.
fn tokens(path: &Path, source: &str) -> Result<Vec<(usize, Token)>> {
    let is_in_word = |c: char| c.is_alphanumeric() || "_:*.-".contains(c);
    let (mut rest, mut line, mut tokens) = (source, 1, Vec::new());
    while let Some(first) = rest.chars().next() {
        let unclosed = |what: &str| fault_at(path, line, format!("a {what} is not closed"));
        let length = if first == '#' || rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").ok_or_else(|| unclosed("comment"))? + "/**/".len()
        } else if first == '"' {
            let (text, length) = literal(rest).ok_or_else(|| unclosed("string"))?;
            match tokens.last_mut() {
                // C++ joins adjacent literals.
                Some((_, Token::Text(earlier))) => earlier.push_str(&text),
                _ => tokens.push((line, Token::Text(text))),
            }
            length
        } else if is_in_word(first) {
            let length = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
            tokens.push((line, Token::Word(rest[..length].into())));
            length
        } else {
            tokens.extend((!first.is_whitespace()).then_some((line, Token::Mark(first))));
            first.len_utf8()
        };
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Ok(tokens)
}

/// The text of the string literal that `source` starts with, and the literal's length.
fn literal(source: &str) -> Option<(String, usize)> {
    let (mut characters, mut text) = (source.char_indices().skip(1), String::new());
    loop {
        match characters.next()? {
            (index, '"') => return Some((text, index + 1)),
            (_, '\n') => return None,
            (_, '\\') => text.push(characters.next()?.1),
            (_, character) => text.push(character),
        }
    }
}
