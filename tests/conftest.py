import pytest
from hypothesis import settings

from hypot.build.lesson import Lesson
from hypot.build.site import Build
from support.languages import pseudo, remix_in

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=300)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def build():
    return Build()


@pytest.fixture(scope="session")
def site(build):
    return build.site()


@pytest.fixture(scope="session")
def spanish_site(build):
    return next(language for language in build.languages if language.folder == "es/")


@pytest.fixture(scope="session")
def pseudo_build(tmp_path_factory):
    """The whole lesson in made-up Arabic, which is longer than English and runs right to left."""
    folder = tmp_path_factory.mktemp("pseudo")
    remix_in(folder, "ar", pseudo)
    return Build(Lesson(folder), language="ar")
