//! A house rule from a sentence with blanks.

use sentences::{Recipe, RecipeError, Sentence};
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
    recipe: Option<Recipe>,
}

pub(super) fn offered(
    call: &Call,
    SentencesRequest { spec, text }: SentencesRequest,
) -> ApiResult<Sentences> {
    let game = call.game(&spec)?.game;
    let recipe = text.as_deref().and_then(sentences::read);
    let recipe = recipe.filter(|recipe| sentences::filled(&game, recipe, call.language).is_some());
    Ok(Sentences { offered: sentences::offered(&game, call.language), recipe })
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
