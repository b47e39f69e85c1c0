"""What an issue's comment says about its runs, and whether it offers one."""

from functools import partial

from bot.github.errors import GitHubError
from bot.github.files import root_names
from bot.planning.support import is_supported
from bot.render.repro import Links
from bot.settings.builds import BuildSettings
from bot.tasks.context import Context
from classifiers.diagnosis import Diagnosis


def links(context: Context) -> Links:
    return Links(context.repo_url, context.repo.default_branch, context.settings.public_url)


def takes_builds(context: Context) -> bool:
    """Whether the service builds, here or on builders."""
    return bool(BuildSettings.load().build_workers or context.settings.jobs_url)


def can_reproduce(context: Context, diagnosis: Diagnosis) -> bool:
    """Whether a bare `/medic repro` would get a plan."""
    if not (context.github.is_app and takes_builds(context)):
        return False
    try:
        files = partial(root_names, context.client, context.repo)
        return is_supported(diagnosis, context.config.repro, files)
    except GitHubError:
        return False
