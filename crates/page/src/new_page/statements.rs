//! Reads a page's scripts as statements, each with the names that it declares and the names and strings that it uses.

use crate::script::is_too_deep;
use oxc_allocator::Allocator;
use oxc_ast::{AstKind, ast};
use oxc_ast_visit::Visit;
use oxc_parser::Parser;
use oxc_span::{GetSpan, SourceType, Span};
use std::{collections::HashSet, ops::Range};

/// The scope that all the scripts of a page share.
const GLOBAL: usize = 0;

/// A variable: its scope and its name. A property, such as `state.chart`, has the scope of its owner.
pub(super) type Name = (usize, String);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// It declares a function, a class or plain data, and does nothing else.
    Definition,
    /// It keeps the result of a call that is given one string, such as `const menu = $("#menu")`.
    Lookup,
    If,
    Return,
    Other,
}

/// How it is parted from its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum List {
    Statements,
    Declarators,
    Properties,
}

/// What a string is given to, as the first argument.
#[derive(PartialEq)]
pub(super) enum Receiver {
    Function(String),
    Method(String),
    /// It is compared with something.
    Comparison,
    None,
}

pub(super) struct Text {
    pub value: String,
    /// More is added to it while the script runs.
    pub is_start: bool,
    pub receiver: Receiver,
    /// Of the call, if it has a receiver.
    pub end: usize,
}

pub(super) struct Use {
    pub name: Name,
    pub end: usize,
}

/// A statement, or another part that can be left out alone. What its inner ones use is not listed with it.
pub(super) struct Statement {
    pub script: usize,
    pub span: Range<usize>,
    pub parent: Option<usize>,
    pub list: List,
    pub kind: Kind,
    /// The statement that holds the function which this one is in.
    pub function: Option<usize>,
    pub defines: Vec<Name>,
    pub uses: Vec<Use>,
    pub texts: Vec<Text>,
}

#[derive(Default)]
struct Reader<'a> {
    script: usize,
    statements: Vec<Statement>,
    current: Option<usize>,
    nodes: Vec<AstKind<'a>>,
    /// The scope around each one.
    outer_scopes: Vec<usize>,
    scope: usize,
    /// For each function that is open, the statement that holds it.
    functions: Vec<Option<usize>>,
    declared: HashSet<Name>,
    /// Those that were declared with a value.
    initialised: HashSet<Name>,
    /// Each assignment that is a statement, with the name that it sets.
    assignments: Vec<(usize, Name)>,
}

fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

fn is_plain_data(value: &ast::Expression) -> bool {
    use ast::Expression::*;
    match value {
        ArrayExpression(array) => array.elements.iter().all(|item| item.as_expression().is_some_and(is_plain_data)),
        ObjectExpression(object) => {
            object.properties.iter().all(|item| item.as_property().is_some_and(|item| is_plain_data(&item.value)))
        }
        UnaryExpression(signed) => is_plain_data(&signed.argument),
        TemplateLiteral(_) | Identifier(_) => true,
        _ => value.is_literal() || value.is_function(),
    }
}

fn kind_of_value(value: Option<&ast::Expression>) -> Kind {
    match value {
        Some(ast::Expression::CallExpression(call))
            if matches!(call.arguments[..], [ast::Argument::StringLiteral(_)]) =>
        {
            let is_chained =
                call.callee.as_member_expression().is_some_and(|member| !member.object().is_identifier_reference());
            if is_chained { Kind::Other } else { Kind::Lookup }
        }
        Some(value) if !is_plain_data(value) => Kind::Other,
        _ => Kind::Definition,
    }
}

fn kind_of(statement: &ast::Statement) -> Kind {
    use ast::Statement::*;
    match statement {
        FunctionDeclaration(_) | ClassDeclaration(_) => Kind::Definition,
        IfStatement(_) => Kind::If,
        ReturnStatement(value) if value.argument.is_some() => Kind::Return,
        VariableDeclaration(all) if all.declarations.len() == 1 => kind_of_value(all.declarations[0].init.as_ref()),
        _ => Kind::Other,
    }
}

fn property_name(member: &ast::StaticMemberExpression, scope: usize) -> Option<Name> {
    let name = match &member.object {
        ast::Expression::Identifier(owner) if owner.name == "window" => {
            return Some((GLOBAL, member.property.name.to_string()));
        }
        ast::Expression::Identifier(owner) => format!("{}.{}", owner.name, member.property.name),
        ast::Expression::ThisExpression(_) => format!("this.{}", member.property.name),
        _ => return None,
    };
    Some((scope, name))
}

fn is_function(node: AstKind) -> bool {
    matches!(node, AstKind::Function(_) | AstKind::ArrowFunctionExpression(_))
}

fn has_scope(node: AstKind) -> bool {
    use AstKind::*;
    is_function(node)
        || matches!(node, BlockStatement(_) | ForStatement(_) | ForOfStatement(_) | ForInStatement(_) | CatchClause(_))
}

impl<'a> Reader<'a> {
    fn open(&mut self, span: Span, list: List, kind: Kind) {
        self.statements.push(Statement {
            script: self.script,
            span: range(span),
            parent: self.current,
            list,
            kind,
            function: self.functions.last().copied().flatten(),
            defines: vec![],
            uses: vec![],
            texts: vec![],
        });
        self.current = Some(self.statements.len() - 1);
    }

    fn close(&mut self) {
        self.current = self.current.and_then(|current| self.statements[current].parent);
    }

    /// Zero is the node that holds the one being read.
    fn outer(&self, steps: usize) -> Option<AstKind<'a>> {
        self.nodes.iter().rev().nth(steps).copied()
    }

    fn note_use(&mut self, name: Name, span: Span) {
        if let Some(current) = self.current {
            self.statements[current].uses.push(Use { name, end: span.end as usize });
        }
    }

    fn note_binding(&mut self, name: &str) {
        let is_function_name = matches!(self.outer(0), Some(AstKind::Function(function)) if function.is_declaration());
        let name = (if is_function_name { self.outer_scopes[self.scope] } else { self.scope }, name.to_owned());
        self.declared.insert(name.clone());
        let is_left_empty = matches!(self.outer(0), Some(AstKind::VariableDeclarator(declarator))
            if declarator.init.as_ref().is_none_or(|value| value.is_null_or_undefined()));
        if !is_left_empty {
            self.initialised.insert(name.clone());
        }
        let is_parameter = !is_function_name && self.functions.last() == Some(&self.current);
        if let Some(current) = self.current.filter(|_| !is_parameter) {
            self.statements[current].defines.push(name);
        }
    }

    fn note_text(&mut self, value: &str, span: Span, is_cut: bool) {
        let (mut span, mut steps, mut is_start) = (span, 0, is_cut);
        while let Some(AstKind::BinaryExpression(sum)) = self.outer(steps)
            && sum.operator.as_str() == "+"
            && sum.span.start == span.start
        {
            (span, steps, is_start) = (sum.span, steps + 1, true);
        }
        let is_first = |arguments: &[ast::Argument]| arguments.first().is_some_and(|first| first.span() == span);
        let receiver_of = |callee: &ast::Expression| match callee {
            ast::Expression::Identifier(function) => Receiver::Function(function.name.to_string()),
            ast::Expression::StaticMemberExpression(method) => Receiver::Method(method.property.name.to_string()),
            _ => Receiver::None,
        };
        let (receiver, end) = match self.outer(steps) {
            Some(AstKind::CallExpression(call)) if is_first(&call.arguments) => {
                (receiver_of(&call.callee), call.span.end)
            }
            Some(AstKind::NewExpression(call)) if is_first(&call.arguments) => {
                (receiver_of(&call.callee), call.span.end)
            }
            Some(AstKind::BinaryExpression(test)) if test.operator.is_equality() => (Receiver::Comparison, span.end),
            _ => (Receiver::None, span.end),
        };
        if let Some(current) = self.current {
            self.statements[current].texts.push(Text { value: value.into(), is_start, receiver, end: end as usize });
        }
    }

    fn note_assignment(&mut self, assignment: &ast::AssignmentExpression) {
        let name = match &assignment.left {
            ast::AssignmentTarget::AssignmentTargetIdentifier(target) => Some((self.scope, target.name.to_string())),
            ast::AssignmentTarget::StaticMemberExpression(member) => property_name(member, self.scope),
            _ => None,
        };
        if matches!(self.outer(0), Some(AstKind::ExpressionStatement(_))) {
            self.assignments.extend(self.current.zip(name));
        }
    }

    /// One of several declarators, or a lookup in an object such as `const parts = { menu: $("#menu") }`.
    fn open_part(&mut self, node: AstKind<'a>) {
        match (node, self.outer(0), self.outer(1)) {
            (AstKind::VariableDeclarator(one), Some(AstKind::VariableDeclaration(all)), around)
                if all.declarations.len() > 1 && !matches!(around, Some(AstKind::ForStatement(_))) =>
            {
                self.open(one.span, List::Declarators, kind_of_value(one.init.as_ref()));
            }
            (AstKind::ObjectProperty(property), _, Some(AstKind::VariableDeclarator(owner)))
                if kind_of_value(Some(&property.value)) == Kind::Lookup =>
            {
                let (Some(owner), Some(key)) = (owner.id.get_identifier_name(), property.key.static_name()) else {
                    return;
                };
                self.open(property.span, List::Properties, Kind::Lookup);
                let last = self.statements.len() - 1;
                self.statements[last].defines.push((self.scope, format!("{owner}.{key}")));
            }
            _ => {}
        }
    }

    /// The variable that a name stands for in its scope.
    fn resolved(&self, mut name: Name) -> Name {
        let owner = name.1.split('.').next().unwrap_or_default().to_owned();
        while name.0 != GLOBAL && !self.declared.contains(&(name.0, owner.clone())) {
            name.0 = self.outer_scopes[name.0];
        }
        name
    }
}

impl<'a> Visit<'a> for Reader<'a> {
    fn visit_statements(&mut self, statements: &oxc_allocator::Vec<'a, ast::Statement<'a>>) {
        for statement in statements {
            self.open(statement.span(), List::Statements, kind_of(statement));
            self.visit_statement(statement);
            self.close();
        }
    }

    // The walk calls these two from hundreds of places.
    #[inline(never)]
    fn enter_node(&mut self, node: AstKind<'a>) {
        self.open_part(node);
        match node {
            AstKind::BindingIdentifier(binding) => self.note_binding(&binding.name),
            AstKind::IdentifierReference(used) => self.note_use((self.scope, used.name.to_string()), used.span),
            AstKind::StaticMemberExpression(member) => {
                let is_set = matches!(self.outer(0), Some(AstKind::AssignmentExpression(outer)) if outer.left.span() == member.span);
                if let Some(name) = property_name(member, self.scope).filter(|_| !is_set) {
                    self.note_use(name, member.span);
                }
            }
            AstKind::StringLiteral(text) => self.note_text(&text.value, text.span, false),
            AstKind::TemplateLiteral(template) => {
                self.note_text(&template.quasis[0].value.raw, template.span, template.quasis.len() > 1);
                template.quasis[1..].iter().for_each(|rest| self.note_text(&rest.value.raw, rest.span, false));
            }
            AstKind::AssignmentExpression(assignment) => self.note_assignment(assignment),
            _ => {}
        }
        if has_scope(node) {
            self.outer_scopes.push(self.scope);
            self.scope = self.outer_scopes.len() - 1;
        }
        if is_function(node) {
            self.functions.push(self.current);
        }
        self.nodes.push(node);
    }

    #[inline(never)]
    fn leave_node(&mut self, node: AstKind<'a>) {
        self.nodes.pop();
        if has_scope(node) {
            self.scope = self.outer_scopes[self.scope];
        }
        if is_function(node) {
            self.functions.pop();
        }
        if let (AstKind::VariableDeclarator(_) | AstKind::ObjectProperty(_), Some(current)) = (node, self.current) {
            let part = &self.statements[current];
            if part.list != List::Statements && part.span == range(node.span()) {
                self.close();
            }
        }
    }
}

pub(super) struct Statements {
    /// An outer one comes before those in it. A script that does not parse has none.
    pub all: Vec<Statement>,
    pub declared: HashSet<Name>,
}

pub(super) fn is_global((scope, _): &Name) -> bool {
    *scope == GLOBAL
}

pub(super) fn read(scripts: &[&str]) -> Statements {
    let allocator = Allocator::default();
    let mut reader = Reader { outer_scopes: vec![GLOBAL], ..Reader::default() };
    for (number, code) in scripts.iter().enumerate().filter(|(_, code)| !is_too_deep(code)) {
        let parsed = Parser::new(&allocator, code, SourceType::unambiguous().with_jsx(true)).parse();
        reader.script = number;
        reader.visit_program(&parsed.program);
    }
    let mut all = std::mem::take(&mut reader.statements);
    for used in all.iter_mut().flat_map(|statement| &mut statement.uses) {
        used.name = reader.resolved(used.name.clone());
    }
    // A variable that starts empty is defined by what fills it.
    for (statement, name) in &reader.assignments {
        let name = reader.resolved(name.clone());
        if !reader.initialised.contains(&name) {
            all[*statement].defines.push(name);
        }
    }
    Statements { all, declared: reader.declared }
}
