//! Board games as rule files: a rulebook that runs.
