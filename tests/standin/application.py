"""The application and its default install settings."""

from tests.standin.rest import Rest, route


class Application(Rest):
    def __init__(self) -> None:
        super().__init__()
        # As the developer portal makes them: "Add App" gives a server no bot member.
        commands_only = {"scopes": ["applications.commands"], "permissions": "0"}
        self.installs = {kind: {"oauth2_install_params": commands_only} for kind in "01"}

    @route("GET PATCH", "(?:/oauth2)?/applications/@me")
    def _own_application(self, r):
        if r.method == "PATCH":
            self.installs = r.body.get("integration_types_config", self.installs)
        return {
            "id": str(self.bot.id),
            "name": "bot",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": self._user_json(self.owner),
            "verify_key": "",
            "flags": 0,
            "integration_types_config": self.installs,
        }
