//! Reads a style sheet, or the value of a `style` attribute, as rules, declarations and comments.

use super::{Kind, MAX_DEPTH, Node, NodeId, Tree, hash_of, single_spaced};
use cssparser::{ParseError, Parser, ParserInput, Token};

impl<'a> Tree<'a> {
    pub fn of_css(source: &'a str) -> Option<Self> {
        let mut tree = Tree::new(source);
        let skipped = tree[NodeId::ROOT].head.len();
        let mut input = ParserInput::new(&source[skipped..]);
        Reader { tree: &mut tree, skipped }.read_block(&mut Parser::new(&mut input), NodeId::ROOT, 0)?;
        Some(tree.finished())
    }
}

struct Reader<'a, 't> {
    tree: &'t mut Tree<'a>,
    /// The bytes before the parser's input.
    skipped: usize,
}

/// What ends the head of a node.
enum Ending {
    Comment,
    Semicolon,
    Block,
    EndOfParent,
}

impl Reader<'_, '_> {
    fn offset(&self, parser: &Parser) -> usize {
        self.skipped + parser.position().byte_index()
    }

    /// Gives where the block's content ends.
    fn read_block(&mut self, parser: &mut Parser, parent: NodeId, depth: usize) -> Option<usize> {
        if depth > MAX_DEPTH {
            return None;
        }
        let source = self.tree.source;
        loop {
            let from = self.offset(parser);
            let ending = read_head(parser);
            let to = self.offset(parser);
            let text = source[from..to].trim_ascii_start();
            let start = to - text.len();
            let lead = &source[from..start];
            match ending {
                Ending::Comment => drop(self.tree.add(parent, Node::leaf(Kind::Comment, lead, start, text))?),
                Ending::Semicolon => {
                    let head = &text[..text.len() - 1];
                    self.tree.add(parent, Node { close: ";", ..declaration(lead, start, head) })?;
                }
                Ending::Block => {
                    let id = self.tree.add(parent, rule(lead, start, text))?;
                    let end = inside_block(parser, |parser| self.read_block(parser, id, depth + 1))?;
                    self.tree.nodes[id.0].close = &source[end..self.offset(parser)];
                }
                Ending::EndOfParent => {
                    let head = text.trim_ascii_end();
                    let mut trail = &source[from..to];
                    if !head.is_empty() {
                        self.tree.add(parent, declaration(lead, start, head))?;
                        trail = &text[head.len()..];
                    }
                    self.tree.nodes[parent.0].trail = trail;
                    return Some(to);
                }
            }
        }
    }
}

fn read_head(parser: &mut Parser) -> Ending {
    let mut is_blank = true;
    loop {
        match parser.next_including_whitespace_and_comments() {
            Err(_) => return Ending::EndOfParent,
            Ok(Token::Semicolon) => return Ending::Semicolon,
            Ok(Token::CurlyBracketBlock) => return Ending::Block,
            Ok(Token::Comment(_)) if is_blank => return Ending::Comment,
            Ok(Token::WhiteSpace(_)) => continue,
            Ok(Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock) => {
                inside_block(parser, |_| Some(()));
            }
            Ok(_) => {}
        }
        is_blank = false;
    }
}

/// Leaves the parser past the end of the block.
fn inside_block<T>(parser: &mut Parser, read: impl FnOnce(&mut Parser) -> Option<T>) -> Option<T> {
    parser.parse_nested_block(|parser| Ok::<_, ParseError<()>>(read(parser))).ok().flatten()
}

/// An at-rule is labelled by its keyword, so that `@media` stays itself when its condition changes.
fn label_of(key: &str) -> String {
    match key.strip_prefix('@') {
        Some(rest) => format!("@{}", rest.split([' ', '(', '"', '\'']).next().unwrap_or_default()),
        None => key.into(),
    }
}

fn rule<'a>(lead: &'a str, start: usize, head: &'a str) -> Node<'a> {
    let mut key = single_spaced(&head[..head.len() - 1]);
    for (spaced, tight) in [(", ", ","), (" > ", ">"), (": ", ":")] {
        key = key.replace(spaced, tight);
    }
    let own = hash_of(&key);
    Node {
        label: label_of(&key),
        key: Some(key),
        own,
        contents: vec![own],
        ..Node::leaf(Kind::Rule, lead, start, head)
    }
}

/// Also a statement such as `@import`.
fn declaration<'a>(lead: &'a str, start: usize, head: &'a str) -> Node<'a> {
    let (name, value) = match head.split_once(':') {
        Some(parts) if !head.starts_with('@') => parts,
        _ => (head, ""),
    };
    let mut key = single_spaced(name);
    if !key.starts_with(['@', '-']) {
        key.make_ascii_lowercase();
    }
    let own = hash_of((&key, single_spaced(value)));
    let leaf = Node::leaf(Kind::Declaration, lead, start, head);
    Node { label: label_of(&key), key: Some(key), own, contents: vec![own], ..leaf }
}
