"""Mask an action only if a shell could run nothing that the masks stand for.

The masked text is read as bash would read it. `mask` hides no syntax, so the true text has the
same words. Whatever this cannot follow counts against the masks.
"""

import re
from collections.abc import Iterator

from askgate.core.secrets import MASK, mask

# Marks in a word, for what only running it would tell: an expansion, and a glob or braces.
_EXPANDED, _SPREAD = "\x00", "\x01"

_INSIDE = r"""(?:(?!\bcase\b)[^()'"\\`\#<\n]|'[^'\n]*+'|"[^"()\\`\n]*+")*+"""
_EXPANSION = rf"""
    \$\((?P<inner>{_INSIDE})\) | `(?P<ticked>[^`\\\n]*+)`
    | \$\{{\w++(?::?-[\w./:-]*+)?\}} | \$(?:\w++|[@*\#?$!-])
    | (?P<unclear>`|\$[({{\[]|\$\\\n)
"""
_IN_QUOTES = rf"""(?x) \\\n | \\(?P<escaped>[$`"\\]) | {_EXPANSION} | (?P<bare>[^"$`\\]++|[$\\])"""
_IN_WORD = rf"""(?xs)
    \\\n | \\(?P<escaped>.) | '(?P<quoted>[^']*+)'? | \$'(?P<ansi>[^'\\]*+)' | \$?(?P<open>")
    | [<>]\((?P<piped>{_INSIDE})\) | {_EXPANSION}
    | (?P<bare>[^ \t\n;&|()<>'"$`\\]++|\$(?!')|\\)
"""
_BETWEEN_WORDS = r"""(?x)
    [ \t]++ | \\\n | \#[^\n]*+ | \((?!\()
    | (?P<redirect>(?:[0-9]++|\{\w++\})?(?:<<<|<<-?|[<>]&|>[>|]|<>|[<>](?!\())|&>>?)
    | (?P<end>\|\||[\n;&|)])
"""

_KEYWORDS = {"!", "{", "if", "then", "elif", "else", "while", "until", "do"}
_KEYWORDS |= {"}", "]]", "fi", "done", "esac"}
_SHELLS = {"sh", "bash", "dash", "ash", "ksh", "zsh"}
_TAKE_SCRIPTS = _SHELLS | {"source", ".", "trap", "su", "runuser"}
_JOIN_WORDS = {"eval", "ssh", "watch"}
_PARSE_AGAIN = _TAKE_SCRIPTS | _JOIN_WORDS
_TAKE_SETTINGS = {"env", "sudo"}
_SKIP_A_WORD = {"ssh", "su", "runuser", "timeout", "flock", "chroot", "coproc", "function", "for"}
_WRAPPERS = {"exec", "command", "builtin", "xargs", "doas", "nohup", "nice", "setsid", "stdbuf"}
_WRAPPERS |= {"time"} | _PARSE_AGAIN | _TAKE_SETTINGS | _SKIP_A_WORD
_CHANGE_THE_RULES = {"alias", "hash", "shopt", "enable", "select"}
# Lines of YAML, a diff, SQL or an INI file, where a value may be a word by itself.
_NOT_A_PROGRAM = r"(?i).*:|[+-]|alter|create|aws_secret_access_key"


class _Unsafe(Exception):
    """A mask may decide what runs."""


def mask_action(action: str) -> str:
    """With its secrets masked, or else exactly as it is."""
    masked = mask(action)
    if masked != action:
        try:
            _Reading(masked).script(masked)
        except _Unsafe:
            return action
    return masked


def _refuse(unsafe: object) -> None:
    if unsafe:
        raise _Unsafe


class _Reading:
    def __init__(self, text: str) -> None:
        self.budget = 2 * len(text) + 5000  # Scripts within scripts are read again.
        self.depth = 0
        self.feeds = self.runs_input = False

    def script(self, text: str) -> None:
        self.budget -= len(text)
        self.depth += 1
        _refuse(self.budget < 0 or self.depth > 8 or _EXPANDED in text or _SPREAD in text)
        for words in self._commands(text + "\n"):
            self._command(words)
        _refuse(self.feeds and self.runs_input)
        self.depth -= 1

    def _commands(self, text: str) -> Iterator[list[str]]:
        """Each simple command's words, less keywords, assignments and redirections."""
        between, at, redirect = re.compile(_BETWEEN_WORDS), 0, ""
        words: list[str] = []
        documents: list[tuple[str, bool, bool]] = []
        while at < len(text):
            if gap := between.match(text, at):
                at, redirect = gap.end(), gap["redirect"] or redirect
                self.feeds |= gap[0] == "|" or "<<" in redirect
                # `eval a=(b) c` is one command.
                _refuse(gap[0] == "(" and words and words[0] in _WRAPPERS and text[at - 2] == "=")
                if gap["end"]:
                    yield words
                    words = []
                while gap[0] == "\n" and documents:
                    at = self._document(text, at, *documents.pop(0))
                continue
            start, (word, at) = at, self._word(text, at)
            source = text[start:at].replace("\\\n", "")
            if redirect.endswith(("<<", "<<-")) and "<<<" not in redirect:
                _refuse(MASK in word or _EXPANDED in word or _SPREAD in word)
                documents.append((word, redirect.endswith("-"), source == word))
            elif not redirect and (words or source not in _KEYWORDS):
                # Within a subscript, blanks and operators do not end the word.
                early = not words or words[0] in _WRAPPERS
                _refuse(early and re.match(r"\w+\[(?![^\[]*\])", source))
                if words not in ([], ["time"]) or not re.match(r"(?a)[^\W\d]\w*\+?=", source):
                    words.append(word)
            redirect = ""
        yield words

    def _word(self, text: str, at: int) -> tuple[str, int]:
        plain, quoted, inside = re.compile(_IN_WORD), re.compile(_IN_QUOTES), False
        start, parts, bare = at, [], []
        while at < len(text):
            if inside and text[at] == '"':
                at, inside = at + 1, False
                continue
            if not (piece := (quoted if inside else plain).match(text, at)):
                break
            at, kind = piece.end(), piece.lastgroup
            if kind == "open":
                inside = True
            elif kind in ("escaped", "quoted", "ansi", "bare"):
                parts.append(piece[kind])
                bare += [piece[0]] if kind == "bare" and not inside else []
            elif piece[0] != "\\\n":
                self._expansion(piece)
                parts.append(_EXPANDED)
        word, unquoted = "".join(parts), "".join(bare)
        _refuse(at == start or unquoted == "=~")
        # Arithmetic and prompts run what is quoted.
        _refuse(re.search(r"\$\(|`", word) and re.search(r"\w\[|^PS\d=|^BASH_ENV=", word))
        _refuse("[" in unquoted and MASK in word.partition("[")[2])  # It would choose among files.
        braces = "{" in unquoted and ("," in unquoted or ".." in unquoted)
        glob = re.search(r"[*?\[]", unquoted) and word not in ("[", "[[")
        return word + _SPREAD * bool(braces or glob), at

    def _expansion(self, piece: re.Match[str]) -> None:
        _refuse(piece["unclear"])
        if piece.lastgroup:
            self.feeds |= piece.lastgroup == "piped"
            self.script(piece[piece.lastgroup])

    def _document(self, text: str, at: int, delimiter: str, tabs: bool, expands: bool) -> int:
        while at < len(text):
            end = text.index("\n", at)
            line, at = text[at:end], end + 1
            if (line.lstrip("\t") if tabs else line) == delimiter:
                break
            if expands:
                _refuse(line.endswith("\\"))
                for piece in re.finditer(_IN_QUOTES, line):
                    if piece.lastgroup not in ("escaped", "bare"):
                        self._expansion(piece)
        return at

    def _command(self, words: list[str]) -> None:
        """After a wrapper, any word may be the program, until one is sure to be."""
        wrappers: set[str] = set()
        last, seeking, skip, after_option, given = "", True, 0, False, False
        for index, word in enumerate(words):
            name = word.rpartition("/")[2]
            _refuse(word.startswith(MASK) and not re.fullmatch(_NOT_A_PROGRAM, words[0][-40:]))
            if not (seeking or name in _SHELLS or word in ("]]", "esac")):
                continue
            _refuse(_EXPANDED in word or name in _CHANGE_THE_RULES)
            if _SPREAD in word:  # It may be any wrapper.
                _refuse(re.search(f"[$`{MASK}{_EXPANDED}]", "".join(words[index:])))
                self.runs_input = True
                return
            option = bool(wrappers) and word.startswith(("-", "+", "/dev/", "/proc/"))
            setting = "=" in word and not wrappers <= _PARSE_AGAIN
            if wrappers & _JOIN_WORDS:
                self.script(" ".join(words[index:]))
            elif wrappers and name not in _WRAPPERS:
                self.script(word)
            not_a_name = last in _PARSE_AGAIN or (setting and last in _TAKE_SETTINGS)
            _refuse(MASK in word and (option or not not_a_name))
            if option and wrappers & _TAKE_SCRIPTS:
                given |= bool(re.fullmatch(r"-[a-z]*c", word))
                self.runs_input |= bool(re.match(r"-[a-z]*s", word))
            if name in _WRAPPERS or word in _KEYWORDS:
                wrappers.add(name)
                # After an option it may be that option's value, and no wrapper.
                last = "" if after_option and last not in _PARSE_AGAIN else name
                seeking, given, skip = True, False, skip + (name in _SKIP_A_WORD)
                self.runs_input |= name == "xargs"
            elif not (option or setting or after_option):
                seeking, skip = skip > 0, max(0, skip - 1)
            after_option = option
        # With no program named, a shell or a login reads one from its input.
        self.runs_input |= seeking and bool(wrappers - _KEYWORDS) and not given
