//! A line of the table of commands, and the way that they are written.

use super::args::Args;
use super::form::Form;
use super::{Command, ParseError};

pub struct Entry {
    pub form: Form,
    pub build: fn(&Args) -> Result<Command, ParseError>,
}

/// Each form is `"usage", "summary" => command;`, where the command may read the arguments named first.
/// A form that takes a secret declares it after the summary, as `name = Hidden`. That is the only way to read a
/// [`Secret`](super::Secret) from a line, so none can be taken without being masked.
macro_rules! entries {
    (|$args:ident| $($scope:path { $($usage:literal, $summary:literal $(, $secret:ident = $hidden:expr)* => $command:expr;)+ })+) => {
        vec![$($(Entry { form: super::form::Form::new($scope, $usage, $summary, &[$($hidden),*]), build: |#[allow(unused_variables)] $args| {
            $(let $secret = $args.secrets($hidden);)*
            Ok($command.into())
        }},)+)+]
    };
}
pub(super) use entries;
