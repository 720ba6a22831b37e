"""Checks `pravidla schema` with a real validator."""

import json
import os
import subprocess
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

PROGRAM = os.environ["PRAVIDLA"]
SCHEMA = json.loads(subprocess.check_output([PROGRAM, "schema"]))


def errors(text: str) -> list[str]:
    # YAML 1.1 reads the key `on` as a truth; editors read YAML 1.2, as we do.
    document = json.loads(json.dumps(yaml.safe_load(text)).replace('"true":', '"on":'))
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(document)]


def test_the_schema_is_one() -> None:
    Draft7Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[2].glob("rules/*.yaml")), ids=str)
def test_a_shipped_file_is_valid(path: Path) -> None:
    assert errors(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("line", ["titel: x", "title: null", "add: [{name: a}]", "equipment: {grid: 8}"])
def test_a_slip_is_not(line: str) -> None:
    assert errors(f"format: 1\n{line}") != []
