//! Reads JSON5, or the object that a JavaScript or TypeScript config exports. It is read as data, and never run.

use super::{Skipped, css_name, dtcg::schemes::is_dark_name, skipped};
use oxc_allocator::Allocator;
use oxc_ast::ast::{
    Argument, Declaration, ExportDefaultDeclarationKind, Expression, FormalParameters, Function, ObjectPropertyKind,
    Statement, UnaryOperator, VariableDeclaration,
};
use oxc_parser::Parser;
use oxc_span::SourceType;
use ports::{Result, bail, message};
use serde_json::{Map, Value, json};
use std::collections::HashMap;

const MAX_DEPTH: usize = 100;
/// Constants that hold each other can multiply a small file.
const MAX_VALUES: usize = 500_000;

#[derive(Clone, Copy)]
struct Template<'a> {
    parameters: &'a FormalParameters<'a>,
    statements: &'a [Statement<'a>],
    /// For an arrow function without a block.
    result: Option<&'a Expression<'a>>,
}

impl<'a> Template<'a> {
    fn of_function(function: &'a Function<'a>) -> Option<Self> {
        Some(Self { parameters: &function.params, statements: &function.body.as_ref()?.statements, result: None })
    }

    fn of_arrow(expression: &'a Expression<'a>) -> Option<Self> {
        let Expression::ArrowFunctionExpression(arrow) = expression.get_inner_expression() else { return None };
        let statements = arrow.get_function_body().map_or(&[][..], |body| &body.statements);
        Some(Self { parameters: &arrow.params, statements, result: arrow.get_expression() })
    }
}

struct Reader<'a> {
    functions: HashMap<&'a str, Template<'a>>,
    constants: HashMap<&'a str, &'a Expression<'a>>,
    path: Vec<String>,
    skipped: Vec<Skipped>,
    values_left: usize,
}

fn name_of<'a>(expression: &'a Expression<'a>) -> Option<&'a str> {
    match expression.get_inner_expression() {
        Expression::Identifier(name) => Some(name.name.as_str()),
        Expression::StaticMemberExpression(member) => Some(member.property.name.as_str()),
        _ => None,
    }
}

/// Nothing for a condition that is not about the colour scheme.
fn is_true_in_the_dark<'a>(test: &'a Expression<'a>) -> Option<bool> {
    if let Expression::BinaryExpression(comparison) = test.get_inner_expression() {
        let Expression::StringLiteral(scheme) = &comparison.right else { return None };
        let is_dark = is_dark_name(scheme.value.as_str())?;
        return match comparison.operator.as_str() {
            "==" | "===" => Some(is_dark),
            "!=" | "!==" => Some(!is_dark),
            _ => None,
        };
    }
    is_dark_name(css_name(&[name_of(test)?]).trim_start_matches("--is-"))
}

impl<'a> Reader<'a> {
    fn note(&mut self, declaration: &'a VariableDeclaration<'a>) -> Option<&'a Expression<'a>> {
        let named = declaration
            .declarations
            .iter()
            .filter_map(|one| Some((one.id.get_identifier_name()?.as_str(), one.init.as_ref()?)));
        named
            .inspect(|(name, expression)| _ = self.constants.insert(name, expression))
            .last()
            .map(|(_, expression)| expression)
    }

    fn note_function(&mut self, function: &'a Function<'a>) -> Option<Template<'a>> {
        let template = Template::of_function(function)?;
        self.functions.extend(function.id.as_ref().map(|id| (id.name.as_str(), template)));
        Some(template)
    }

    fn template(&self, callee: &'a Expression<'a>) -> Option<Template<'a>> {
        let Expression::Identifier(name) = callee else { return None };
        let name = name.name.as_str();
        self.functions.get(name).copied().or_else(|| Template::of_arrow(self.constants.get(name)?))
    }

    /// A function that only returns a value is a template, into which its arguments are put.
    fn returned(&mut self, function: Template<'a>, arguments: &'a [Argument<'a>], depth: usize) -> Option<Value> {
        let outer = self.constants.clone();
        self.values_left = self.values_left.saturating_sub(outer.len());
        for (position, parameter) in function.parameters.items.iter().enumerate() {
            let Some(name) = parameter.pattern.get_identifier_name() else { continue };
            match arguments.get(position).and_then(Argument::as_expression) {
                Some(Expression::Identifier(same)) if same.name.as_str() == name.as_str() => {}
                Some(argument) => _ = self.constants.insert(name.as_str(), argument),
                None => _ = self.constants.remove(name.as_str()),
            }
        }
        let mut result = function.result;
        for statement in function.statements {
            match statement {
                Statement::VariableDeclaration(declaration) => _ = self.note(declaration),
                Statement::ReturnStatement(returning) => result = returning.argument.as_ref(),
                _ => break,
            }
        }
        let value = result.and_then(|result| self.value(result, depth + 1));
        self.constants = outer;
        value
    }

    fn child(&mut self, key: &str, expression: &'a Expression<'a>, depth: usize) -> Option<Value> {
        self.path.push(key.into());
        let value = self.value(expression, depth + 1);
        if value.is_none() && self.path.first().is_some_and(|first| first != "plugins") {
            self.skipped.push(skipped(&self.path.join("."), message!("script-is-code")));
        }
        self.path.pop();
        value
    }

    fn value(&mut self, expression: &'a Expression<'a>, depth: usize) -> Option<Value> {
        self.values_left = self.values_left.checked_sub(1).filter(|_| depth < MAX_DEPTH)?;
        match expression.get_inner_expression() {
            Expression::StringLiteral(text) => Some(text.value.as_str().into()),
            Expression::TemplateLiteral(text) => Some(text.single_quasi()?.as_str().into()),
            Expression::NumericLiteral(number) => Some(number.value.into()),
            Expression::BooleanLiteral(flag) => Some(flag.value.into()),
            Expression::NullLiteral(_) => Some(Value::Null),
            Expression::UnaryExpression(sum) if sum.operator == UnaryOperator::UnaryNegation => {
                Some((-self.value(&sum.argument, depth + 1)?.as_f64()?).into())
            }
            // Ant Design's `theme.darkAlgorithm` is a function, whose name says all that matters here.
            other if name_of(other).is_some_and(|name| name.ends_with("Algorithm")) => name_of(other).map(Into::into),
            Expression::Identifier(name) => self.value(self.constants.get(name.name.as_str())?, depth + 1),
            // Such as `isDark ? '#000' : '#fff'`.
            Expression::ConditionalExpression(choice) => {
                let (dark, light) = match is_true_in_the_dark(&choice.test)? {
                    true => (&choice.consequent, &choice.alternate),
                    false => (&choice.alternate, &choice.consequent),
                };
                Some(json!({ "light": self.value(light, depth + 1)?, "dark": self.value(dark, depth + 1)? }))
            }
            Expression::StaticMemberExpression(member) => {
                self.value(&member.object, depth + 1)?.get(member.property.name.as_str()).cloned()
            }
            Expression::ComputedMemberExpression(member) => {
                let key = self.value(&member.expression, depth + 1)?;
                let key =
                    key.as_f64().map_or_else(|| key.as_str().map(Into::into), |number| Some(number.to_string()))?;
                self.value(&member.object, depth + 1)?.get(key).cloned()
            }
            Expression::CallExpression(call) => match self.template(&call.callee) {
                Some(function) => self.returned(function, &call.arguments, depth + 1),
                // Such as `createTheme({ … })`.
                None => self.value(call.arguments.first()?.as_expression()?, depth + 1).filter(Value::is_object),
            },
            arrow @ Expression::ArrowFunctionExpression(_) => {
                self.returned(Template::of_arrow(arrow)?, &[], depth + 1).filter(Value::is_object)
            }
            Expression::ArrayExpression(list) => {
                Some(list.elements.iter().filter_map(|item| self.value(item.as_expression()?, depth + 1)).collect())
            }
            Expression::ObjectExpression(object) => {
                let mut fields = Map::new();
                for property in &object.properties {
                    match property {
                        ObjectPropertyKind::SpreadProperty(spread) => {
                            fields.extend(
                                self.child("…", &spread.argument, depth)
                                    .and_then(|more| more.as_object().cloned())
                                    .unwrap_or_default(),
                            );
                        }
                        ObjectPropertyKind::ObjectProperty(property) => {
                            let Some(key) = property.key.static_name() else { continue };
                            fields.extend(self.child(&key, &property.value, depth).map(|value| (key.into(), value)));
                        }
                    }
                }
                Some(fields.into())
            }
            _ => None,
        }
    }
}

/// With the parts that are code. Nothing if the text is no script, or holds no object.
pub(super) fn read(text: &str) -> Result<Option<(Value, Vec<Skipped>)>> {
    let mut depth = 0usize;
    for byte in text.bytes() {
        depth = (depth + usize::from(b"([{".contains(&byte))).saturating_sub(usize::from(b")]}".contains(&byte)));
        if depth > MAX_DEPTH {
            bail!(TooLarge, "documents-groups-too-many-too");
        }
    }
    let (allocator, as_expression) = (Allocator::default(), format!("export default {text}"));
    let parse = |source| {
        Some(Parser::new(&allocator, source, SourceType::ts()).parse()).filter(|parsed| parsed.diagnostics.is_empty())
    };
    let Some(parsed) = parse(&as_expression).filter(|parsed| parsed.program.body.len() == 1).or_else(|| parse(text))
    else {
        return Ok(None);
    };

    let mut reader = Reader {
        functions: HashMap::new(),
        constants: HashMap::new(),
        path: vec![],
        skipped: vec![],
        values_left: MAX_VALUES,
    };
    let (mut exported, mut last_constant, mut exported_function) = (None, None, None);
    for statement in &parsed.program.body {
        match statement {
            Statement::VariableDeclaration(declaration) => last_constant = reader.note(declaration),
            Statement::FunctionDeclaration(function) => _ = reader.note_function(function),
            Statement::ExportDeclaration(export) => match &export.declaration {
                Declaration::VariableDeclaration(declaration) => last_constant = reader.note(declaration),
                Declaration::FunctionDeclaration(function) => exported_function = reader.note_function(function),
                _ => {}
            },
            Statement::ExportDefaultDeclaration(export) => match &export.declaration {
                ExportDefaultDeclarationKind::FunctionDeclaration(function) => {
                    exported_function = reader.note_function(function)
                }
                other => exported = other.as_expression(),
            },
            Statement::ExpressionStatement(statement) => {
                exported = match &statement.expression {
                    Expression::AssignmentExpression(assignment) => Some(&assignment.right),
                    other => exported.or(Some(other)),
                };
            }
            _ => {}
        }
    }
    // `module.exports = {}` has also been read as an expression.
    if let Some(Expression::AssignmentExpression(assignment)) = exported {
        exported = Some(&assignment.right);
    }
    let is_document = |value: &Value| value.is_object() || value.is_array();
    let value = exported
        .and_then(|own| reader.value(own, 0).filter(is_document))
        .or_else(|| reader.returned(exported_function?, &[], 0).filter(Value::is_object))
        .or_else(|| reader.value(last_constant?, 0).filter(is_document));
    if reader.values_left == 0 {
        bail!(TooLarge, "documents-groups-too-many-too");
    }
    Ok(value.map(|value| (value, reader.skipped)))
}
