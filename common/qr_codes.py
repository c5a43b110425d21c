"""A link as a picture that a phone can scan."""

import segno
from django.http import HttpResponse


def qr_code_response(link: str) -> HttpResponse:
    image = HttpResponse(content_type="image/svg+xml")
    # It has its own white ground, since not every scanner reads light on dark.
    segno.make_qr(link).save(image, kind="svg", light="white", omitsize=True)  # type: ignore[arg-type]
    return image
