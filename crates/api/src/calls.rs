//! The list of the calls. Each takes a JSON object, which may have `lang` beside its own keys.

mod arrange;
mod catalogue;
mod check;
mod describe;
mod editor;
mod files;
mod import;
mod links;
mod own_rule;
mod play;
mod playtest;
mod trial;

use render::{Language, Words};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{ApiError, ApiResult, Objection};
use crate::rules::{GameSpec, LoadedGame};
use crate::{Api, Control};

/// Each sort of work waits in a queue of its own, so that a heavy call never holds up a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Queue {
    Moves,
    Bots,
    /// For what reads or runs a whole rulebook.
    Rulebooks,
    Playtests,
}

pub(crate) fn visit_calls(visitor: &mut impl CallVisitor) {
    use Queue::{Bots, Moves, Playtests, Rulebooks};
    visitor.visit("games", Moves, catalogue::games);
    visitor.visit("game_picture", Rulebooks, catalogue::game_picture);
    visitor.visit("house_rules", Moves, catalogue::house_rules);
    visitor.visit("open", Moves, describe::open);
    visitor.visit("replay", Moves, play::replay);
    visitor.visit("act", Moves, play::act);
    visitor.visit("throw", Moves, play::throw);
    visitor.visit("suggest", Bots, play::suggest);
    visitor.visit("save", Moves, files::save);
    visitor.visit("load", Moves, files::load);
    visitor.visit("rulebook", Rulebooks, files::rulebook);
    visitor.visit("write_link", Moves, links::write);
    visitor.visit("read_link", Moves, links::read);
    visitor.visit("check", Rulebooks, check::check);
    visitor.visit("complete", Moves, editor::complete);
    visitor.visit("hover", Moves, editor::hover);
    visitor.visit("playtest", Playtests, playtest::compare);
    visitor.visit("sentences", Moves, own_rule::offered);
    visitor.visit("write_rule", Moves, own_rule::write);
    visitor.visit("arrange", Moves, arrange::arrange);
    visitor.visit("try_rule", Moves, trial::play);
    visitor.visit("find_example", Rulebooks, trial::find_example);
}

pub(crate) trait CallVisitor {
    fn visit<Request: DeserializeOwned + TS + 'static, Answer: Serialize + TS + 'static>(
        &mut self,
        name: &'static str,
        queue: Queue,
        handler: fn(&Call, Request) -> ApiResult<Answer>,
    );
}

/// One request, on a thread that may take its time.
pub(crate) struct Call<'a> {
    api: &'a Api,
    language: Language,
    control: &'a Control<'a>,
}

impl Call<'_> {
    fn game(&self, spec: &GameSpec) -> ApiResult<LoadedGame> {
        self.api.games.loaded_game(spec)
    }

    fn words(&self, loaded_game: &LoadedGame) -> Words {
        Words::new(&loaded_game.game, self.language).in_plain_words()
    }
}

/// None if there is no such call.
pub fn queue_of(name: &str) -> Option<Queue> {
    struct Finder<'a>(&'a str, Option<Queue>);
    impl CallVisitor for Finder<'_> {
        fn visit<R, A>(&mut self, name: &str, queue: Queue, _: fn(&Call, R) -> ApiResult<A>) {
            self.1 = self.1.or((name == self.0).then_some(queue));
        }
    }
    let mut finder = Finder(name, None);
    visit_calls(&mut finder);
    finder.1
}

struct Dispatcher<'a> {
    name: &'a str,
    body: &'a [u8],
    call: Call<'a>,
    answer: ApiResult<String>,
}

impl CallVisitor for Dispatcher<'_> {
    fn visit<R: DeserializeOwned, A: Serialize>(
        &mut self,
        name: &str,
        _: Queue,
        handler: fn(&Call, R) -> ApiResult<A>,
    ) {
        if name == self.name {
            let request = serde_json::from_slice(self.body).map_err(ApiError::malformed);
            let answer = request.and_then(|request| handler(&self.call, request));
            self.answer = answer.and_then(|it| serde_json::to_string(&it).map_err(ApiError::malformed));
        }
    }
}

impl Api {
    /// The answer is JSON, as the body is.
    pub fn call(&self, name: &str, body: &[u8], control: &Control) -> Result<String, Objection> {
        let call = Call { api: self, language: Api::language_of(body), control };
        let mut dispatcher =
            Dispatcher { name, body, call, answer: Err(ApiError::malformed("no such call")) };
        visit_calls(&mut dispatcher);
        dispatcher.answer.map_err(|error| error.objection(dispatcher.call.language))
    }

    /// English, unless the body asks for another.
    pub fn language_of(body: &[u8]) -> Language {
        #[derive(Deserialize)]
        struct Envelope {
            lang: String,
        }
        serde_json::from_slice::<Envelope>(body).ok().and_then(|it| it.lang.parse().ok()).unwrap_or_default()
    }
}
