"""A Starlette and httpx relay with no guard, on the transport that Evenhand uses."""

import os

import httpx
from httpx_aiohttp import AiohttpTransport
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route


def create_app() -> Starlette:
    transport = AiohttpTransport(limits=httpx.Limits(max_connections=4096, keepalive_expiry=4))
    client = httpx.AsyncClient(base_url=os.environ["UPSTREAM"], transport=transport, timeout=600)

    async def relay(request: Request) -> Response:
        outgoing = client.build_request("POST", "/chat/completions", content=await request.body())
        response = await client.send(outgoing, stream=True)
        media_type = response.headers["content-type"]
        if media_type == "text/event-stream":
            return StreamingResponse(
                response.aiter_raw(), media_type=media_type, background=BackgroundTask(response.aclose)
            )
        return Response(await response.aread(), response.status_code, media_type=media_type)

    return Starlette(routes=[Route("/v1/chat/completions", relay, methods=["POST"])])
