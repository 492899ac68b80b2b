"""The least that a program can do to ask in a chat: no storage, no checks, no retries.

Each is given a pipe. For every title that comes down it, it asks, and sends the answer back.
"""

import asyncio
import queue
from multiprocessing.connection import Connection
from typing import Any

from slack_bolt import App
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk import WebClient
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler

OPTIONS = ["Yes", "No"]


def slack(settings: dict[str, Any], chat: str, pipe: Connection) -> None:
    answers: queue.Queue[str] = queue.Queue()
    app = App(client=WebClient(settings["bot_token"], base_url=settings["api_url"]))

    def tapped(ack: Any, action: Any, body: Any) -> None:
        ack()
        answers.put(action["value"])
        text = f"{body['message']['text']} {action['value']}"
        app.client.chat_update(channel=chat, ts=body["message"]["ts"], text=text, blocks=[])

    for option in OPTIONS:
        app.action(option)(tapped)
    buttons = [
        {"type": "button", "text": {"type": "plain_text", "text": x}, "action_id": x, "value": x}
        for x in OPTIONS
    ]
    SocketModeHandler(app, settings["app_token"]).connect()
    while title := pipe.recv():
        blocks = [
            {"type": "section", "text": {"type": "plain_text", "text": title}},
            {"type": "actions", "elements": buttons},
        ]
        app.client.chat_postMessage(channel=chat, text=title, blocks=blocks)
        pipe.send(answers.get())


def telegram(settings: dict[str, Any], chat: str, pipe: Connection) -> None:
    answers: asyncio.Queue[str] = asyncio.Queue()
    app = Application.builder().token(settings["token"]).base_url(f"{settings['api_url']}/bot")
    app = app.build()

    async def tapped(update: Update, context: Any) -> None:
        query = update.callback_query
        answers.put_nowait(query.data)
        closing = query.edit_message_text(f"{query.message.text} {query.data}")
        await asyncio.gather(query.answer(), closing)

    async def run() -> None:
        keys = InlineKeyboardMarkup([[InlineKeyboardButton(x, callback_data=x) for x in OPTIONS]])
        app.add_handler(CallbackQueryHandler(tapped))
        await app.initialize()
        await app.updater.start_polling()
        await app.start()
        while title := await asyncio.to_thread(pipe.recv):
            await app.bot.send_message(chat, title, reply_markup=keys)
            pipe.send(await answers.get())

    asyncio.run(run())
