pytest_plugins = ["tests.databases", "tests.shortcuts", "tests.bot.table"]
