from django import template
from django.conf import settings

from hearts_site.legal import contact_url

register = template.Library()


@register.simple_tag
def get_legal() -> dict[str, object]:
    """Which of its texts the operator has supplied, and the link to their contact."""
    return {
        "privacy": bool(settings.PRIVACY_POLICY),
        "terms": bool(settings.TERMS_OF_USE),
        "contact_url": contact_url(),
    }
