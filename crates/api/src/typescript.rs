//! The calls as TypeScript declarations, against which the page's scripts are checked.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::calls::{Call, CallVisitor, Queue, visit_calls};
use crate::error::ApiResult;
use crate::{DiskFile, Given, Objection, Progress};

#[derive(Default)]
struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    calls: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        // Only a type of our own has a path.
        if T::output_path().is_some() {
            let declaration = T::docs().unwrap_or_default() + &T::decl(&self.config);
            if self.types.insert(T::ident(&self.config), declaration).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

impl Declarations {
    fn add<Request: TS + 'static, Answer: TS + 'static>(&mut self, name: &str, queue: Queue) {
        TypeVisitor::visit::<Request>(self);
        TypeVisitor::visit::<Answer>(self);
        let (request, answer) = (Request::name(&self.config), Answer::name(&self.config));
        let queue = format!("{queue:?}").to_lowercase();
        self.calls += &format!("  {name}: {{ request: {request}; answer: {answer}; queue: \"{queue}\" }};\n");
    }
}

impl CallVisitor for Declarations {
    fn visit<R: TS + 'static, A: TS + 'static>(
        &mut self,
        name: &str,
        queue: Queue,
        _: fn(&Call, R) -> ApiResult<A>,
    ) {
        self.add::<R, A>(name, queue);
    }
}

pub fn typescript() -> String {
    let mut all = Declarations::default();
    visit_calls(&mut all);
    all.add::<(), Option<Given>>("given", Queue::Moves);
    all.add::<(), Vec<DiskFile>>("disk", Queue::Moves);
    all.add::<(), Progress>("progress", Queue::Moves);
    TypeVisitor::visit::<Objection>(&mut all);
    TypeVisitor::visit::<Queue>(&mut all);
    let types = all.types.into_values().collect::<Vec<_>>().join("\n\n");
    let text = format!("{types}\n\ninterface Calls {{\n{}}}", all.calls);
    text.lines().map(|line| line.trim_end().to_owned() + "\n").collect()
}
