"""Drives `pravidla lsp` with a real client, which refuses answers that break the protocol."""

import os
from collections.abc import AsyncIterator
from pathlib import Path

import pytest_lsp
from lsprotocol import types
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

HOUSE_RULE = """format: 1
overlay: calm-queen
fits: chess
add:
  - name: calm-queen
    text: The queen does not capture.
    law: forbid move qeen when target holds enemy
"""
ON_THE_QUEEN = types.Position(line=6, character=23)


@pytest_lsp.fixture(  # type: ignore[untyped-decorator]
    params=["neovim", "visual-studio-code"],
    config=ClientServerConfig(server_command=[os.environ["PRAVIDLA"], "lsp"]),
)
async def client(request: object, lsp_client: LanguageClient) -> AsyncIterator[None]:
    capabilities = client_capabilities(vars(request)["param"])
    await lsp_client.initialize_session(types.InitializeParams(capabilities=capabilities))
    yield
    await lsp_client.shutdown_session()


async def errors(client: LanguageClient, uri: str) -> list[types.Diagnostic]:
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    return [found for found in client.diagnostics[uri] if found.severity == types.DiagnosticSeverity.Error]


async def test_mending_a_house_rule(client: LanguageClient, tmp_path: Path) -> None:
    uri = (tmp_path / "pokojná dáma.yaml").as_uri()
    document = types.TextDocumentIdentifier(uri)
    opened = types.TextDocumentItem(uri, "yaml", 1, HOUSE_RULE)
    client.text_document_did_open(types.DidOpenTextDocumentParams(opened))
    [error] = await errors(client, uri)
    assert (error.code, error.range.start) == ("unknown-name", types.Position(6, 21))
    assert "did you mean `queen`?" in error.message

    items = await client.text_document_completion_async(types.CompletionParams(document, ON_THE_QUEEN))
    assert items is not None and not isinstance(items, types.CompletionList)
    [edit] = [item.text_edit for item in items if item.label == "queen"]
    assert edit == types.TextEdit(error.range, "queen")

    change = types.TextDocumentContentChangeWholeDocument(HOUSE_RULE.replace("qeen", "queen"))
    changed = types.VersionedTextDocumentIdentifier(version=2, uri=uri)
    client.text_document_did_change(types.DidChangeTextDocumentParams(changed, [change]))
    assert await errors(client, uri) == []

    hover = await client.text_document_hover_async(types.HoverParams(document, ON_THE_QUEEN))
    assert hover is not None and isinstance(hover.contents, types.MarkupContent)
    assert "a kind of piece" in hover.contents.value

    place = await client.text_document_definition_async(types.DefinitionParams(document, ON_THE_QUEEN))
    assert isinstance(place, types.Location)
    line = Path(place.uri.removeprefix("file://")).read_text("utf-8").splitlines()[place.range.start.line]
    assert line[place.range.start.character : place.range.end.character] == "queen"
