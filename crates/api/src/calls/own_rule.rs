//! A house rule from a sentence with blanks.

use sentences::{Part, Recipe, RecipeError, Sentence};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Call;
use crate::error::{ApiError, ApiResult};
use crate::rules::GameSpec;

#[derive(Deserialize, TS)]
pub(super) struct SentencesRequest {
    /// The game without the rule.
    #[serde(flatten)]
    spec: GameSpec,
    /// The file of the rule, if it has one already.
    text: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct Sentences {
    offered: Vec<Sentence>,
    /// What made the file, if it came from one of these sentences and was not edited since.
    /// Each blank has a value that this game allows.
    recipe: Option<Recipe>,
    /// Whether the file names cells that this board lacks.
    lacks_cells: bool,
}

pub(super) fn offered(
    call: &Call,
    SentencesRequest { spec, text }: SentencesRequest,
) -> ApiResult<Sentences> {
    let game = call.game(&spec)?.game;
    let (mut recipe, mut lacks_cells) = (text.as_deref().and_then(sentences::read), false);
    let sentence = recipe.as_ref().and_then(|recipe| sentences::filled(&game, recipe, call.language));
    recipe.take_if(|_| sentence.is_none());
    for part in sentence.into_iter().flat_map(|it| it.parts) {
        let (name, values, is_cells) = match part {
            Part::Words { .. } => continue,
            Part::Choice { name, value, .. } => (name, vec![value], false),
            Part::Cells { name, value, .. } => (name, value, true),
        };
        if let Some(written) = recipe.as_mut().and_then(|it| it.blanks.get_mut(&name)) {
            lacks_cells |= is_cells && written.len() > values.len();
            *written = values;
        }
    }
    Ok(Sentences { offered: sentences::offered(&game, call.language), recipe, lacks_cells })
}

#[derive(Deserialize, TS)]
pub(super) struct WriteRuleRequest {
    /// The game without the rule.
    #[serde(flatten)]
    spec: GameSpec,
    /// Of the overlay.
    name: String,
    recipe: Recipe,
}

#[derive(Serialize, TS)]
pub(super) struct WrittenRule {
    sentence: Sentence,
    /// None until the cells are picked.
    text: Option<String>,
}

pub(super) fn write(call: &Call, request: WriteRuleRequest) -> ApiResult<WrittenRule> {
    let game = call.game(&request.spec)?.game;
    let unfit = |cause| ApiError::input("api-unfit-sentence", cause);
    let sentence = sentences::filled(&game, &request.recipe, call.language);
    let text = match sentences::write(&game, &request.name, &request.recipe) {
        Ok(text) => Some(text),
        Err(RecipeError::NoCells { .. }) => None,
        Err(error) => return Err(unfit(format!("{error:?}"))),
    };
    Ok(WrittenRule { sentence: sentence.ok_or_else(|| unfit(request.recipe.sentence))?, text })
}
