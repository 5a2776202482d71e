"""A toast in German."""

from rules.toast import Toasted, WhyToast

from bot.views.lines import line
from bot.views.refusals import register
from bot.views.text import bold
from bot.views.viewer import Viewer


@line.register
def _toasted(event: Toasted, viewer: Viewer) -> str:
    return f"{bold(event.who.name)} leert den Humpen."


register({WhyToast.IS_SOBER: "{name} hat keinen Durst."})
