from bot import check


def test_ctrl_c_ends_a_command_quietly_and_is_no_bug(kampfrunde, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(check, "check", interrupted)
    result = kampfrunde("check", "figur.txt")
    assert (result.exit_code, result.output) == (130, "")
