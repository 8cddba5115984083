import pytest
from hypothesis import settings

from hypot.site.build import Build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=300)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def build():
    return Build()


@pytest.fixture(scope="session")
def site(build):
    return build.site()
