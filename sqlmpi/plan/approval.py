"""An operator's word that a run may go on past a failed gate."""

import getpass
from collections.abc import Sequence
from dataclasses import dataclass

from sqlmpi.errors import Refusal, suggestion
from sqlmpi.project.gates import GATES

LONGEST_NAME, LONGEST_REASON = 100, 300


@dataclass(frozen=True)
class Approval:
    approver: str
    reason: str
    gates: Sequence[tuple[str, str]]  # (subject or '', gate); none means every gate that failed


def make_approval(approver: str | None, reason: str | None, gates: Sequence[str]) -> Approval:
    """Each of `gates` is GATE, or SUBJECT:GATE for that of one source or pair."""
    named = [(subject, gate) for subject, _, gate in (each.rpartition(":") for each in gates)]
    for _, gate in named:
        if gate not in GATES:
            raise Refusal(f"There is no gate {gate}. {suggestion(gate, GATES)}")
    name = _line(getpass.getuser() if approver is None else approver, "--by", LONGEST_NAME)
    return Approval(name, _line(reason or "", "--reason", LONGEST_REASON), named)


def _line(text: str, option: str, longest: int) -> str:
    line = " ".join(text.split())
    if not 0 < len(line) <= longest or not line.isprintable():
        raise Refusal(f"An approval needs {option}: plain text of up to {longest} characters.")
    return line
