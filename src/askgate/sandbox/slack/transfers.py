"""Slack's file methods, and the two URLs that carry the bytes."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from askgate.sandbox.media import PICTURE_TYPES, media_type
from askgate.sandbox.slack.files import File, Files
from askgate.sandbox.slack.workspace import BOT_USER, Channel
from askgate.sandbox.values import Call, Json, Refusal, Violation

# Slack does not say which megabyte it means, so these are the smaller reading.
MAX_FILE, MAX_SNIPPET, MAX_ALT_TEXT = 10**9, 10**6, 1000
# The common part of Slack's list of file types. "log", "txt" and "md" are not on it.
SNIPPET_TYPES = {
    *("auto", "text", "c", "cpp", "csharp", "css", "csv", "diff", "dockerfile", "go", "html"),
    *("java", "javascript", "json", "kotlin", "markdown", "php", "powershell", "python", "ruby"),
    *("rust", "shell", "sql", "swift", "tsv", "xml", "yaml"),
}
_LOGIN_PAGE = "<!DOCTYPE html><html><title>Slack</title><h1>Sign in to Sandbox</h1></html>"


class Transfers:
    def __init__(self, slack: Files) -> None:
        self._slack = slack

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/upload/v1/{id}", self._upload, methods=["POST"]),
            Route("/files-pri/{team}-{id}/{name:path}", self._download),
        ]

    def reserve(self, params: Json) -> Json:
        slack, name, length = self._slack, params.get("filename"), int(params.get("length", 0))
        if not name or length <= 0:
            raise Violation("missing_argument")
        if length > MAX_FILE:
            raise Violation("file_upload_size_restricted")
        if len(params.get("alt_txt", "")) > MAX_ALT_TEXT:
            raise Violation("alt_txt_too_large")
        if snippet := params.get("snippet_type"):
            if snippet not in SNIPPET_TYPES:
                raise Refusal("unknown_snippet_type")
            if length > MAX_SNIPPET:
                raise Violation("snippet_too_large")
        if slack.uploads == "none":
            raise Refusal("file_uploads_disabled")
        if slack.uploads == "pictures" and (snippet or media_type(name, b"") not in PICTURE_TYPES):
            raise Refusal("file_uploads_except_images_disabled")
        wire = slack.new_file(BOT_USER, name, length).wire
        if snippet:
            wire |= {"mode": "snippet", "filetype": snippet, "mimetype": "text/plain"}
        return {"upload_url": f"{slack.loopback.url}/upload/v1/{wire['id']}", "file_id": wire["id"]}

    def complete(self, params: Json, channel: Channel | None) -> Json:
        """Without a channel the files stay private."""
        files = [self._find(each["id"], complete=False) for each in params["files"]]
        if not files:
            raise Violation("invalid_arguments")
        if not all(file.data for file in files):
            raise Violation("file_not_found", detail="no bytes were uploaded")
        for file, each in zip(files, params["files"], strict=True):
            file.complete = True
            file.wire["title"] = each.get("title") or file.wire["name"]
        if channel:
            self._slack.share(channel, files, params)
        return {"files": [dict(file.wire) for file in files]}

    def describe(self, params: Json) -> Json:
        return {"file": dict(self._find(params["file"], complete=True).wire)}

    def _find(self, id: str, *, complete: bool) -> File:
        file = self._slack.files.get(id)
        if file is None or file.complete != complete:
            raise Refusal("file_not_found")
        return file

    async def _upload(self, request: Request) -> Response:
        id, data = request.path_params["id"], await request.body()

        async def perform() -> str:
            file = self._find(id, complete=False)
            # What Slack does with another length is not documented, so no app may rely on it.
            if len(data) != file.wire["size"]:
                raise Violation("length_mismatch", 400)
            file.data = data
            if file.wire["mode"] != "snippet":
                file.wire["mimetype"] = media_type(file.wire["name"], data)
            return f"OK - {len(data)}"

        call = Call("upload", {"file": id, "length": len(data)})
        try:
            return PlainTextResponse(await self._slack.serve(request, call, perform))
        except Refusal as refusal:
            return _failure(refusal)

    async def _download(self, request: Request) -> Response:
        slack, id = self._slack, request.path_params["id"]

        async def perform() -> Response:
            known = request.headers.get("authorization") == f"Bearer {slack.bot_token}"
            if not known or "files:read" not in slack.scopes:
                return HTMLResponse(_LOGIN_PAGE)
            if slack.download_redirect:
                return RedirectResponse(slack.download_redirect, 302)
            file = self._find(id, complete=True)
            headers = {"content-type": file.wire["mimetype"], "content-disposition": "attachment"}
            return Response(file.data, headers=headers)

        try:
            return await slack.serve_download(request, Call("download", {"file": id}), perform)
        except Refusal as refusal:
            return _failure(refusal)


def _failure(refusal: Refusal) -> Response:
    """These URLs are plain HTTP, where an error cannot come with a 200."""
    status = 404 if refusal.error == "file_not_found" else max(refusal.status, 400)
    wait = {"Retry-After": str(refusal.extra["retry_after"])} if status == 429 else None
    return PlainTextResponse(refusal.error, status, wait)
