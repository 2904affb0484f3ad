"""What a push checks and copies, with the real Hub client in this process."""

import shutil

import pytest
from huggingface_hub import ModelCard
from support.runs import train_here
from support.servers import Hub, as_the_hub

from dst_it import UserError
from dst_it.publishing.hub import push


@pytest.fixture(scope="module")
def run(tiny, tmp_path_factory):
    return train_here(tiny(), tmp_path_factory.mktemp("run"), format="compact", max_steps=1, save_strategy="no")


@pytest.fixture
def hub(run, tmp_path):
    hub = Hub()
    hub.repos["tiny/llama"] = {}
    with as_the_hub(hub, tmp_path / "cache") as hub.url:
        yield hub


@pytest.mark.parametrize(
    ("repo", "cause"),
    [("alice/new", "may not write there"), ("alice/empty", "may not write there"), ("me/public", "is public")],
)
def test_a_push_that_would_fail_is_refused_before_training(hub, tiny, tmp_path, repo, cause):
    hub.repos |= {"alice/empty": {}, "me/public": {}}
    options = {"push_to_hub": True, "hub_model_id": repo, "hub_base_model": "tiny/llama", "format": "compact"}
    with pytest.raises(UserError, match=f"{repo}: .*{cause}"):
        train_here(tiny(), tmp_path / "run", **options)
    assert not list(tmp_path.glob("run/**/*.safetensors"))


@pytest.mark.parametrize("files", [{}, {"config.json": b"{}"}])
def test_a_private_push_never_lands_in_a_public_repo(hub, run, files):
    hub.repos["me/open"] = dict(files)
    with pytest.raises(UserError, match=r"is public.*--public"):
        push(run, "open", base_model="tiny/llama", replace=True)
    assert hub.repos["me/open"] == files
    push(run, "open", private=False, base_model="tiny/llama", replace=True)
    assert "adapter_model.safetensors" in hub.repos["me/open"]


def test_a_public_push_says_that_a_private_repo_stays_private(hub, run, logged):
    hub.repos["me/closed"], hub.private["me/closed"] = {}, True
    push(run, "closed", private=False, base_model="tiny/llama")
    assert "me/closed is private" in logged.text


def test_a_rejected_card_gives_the_reason_and_leaves_no_repo(hub, run):
    hub.card_error = "base_model is not valid"
    with pytest.raises(UserError, match="base_model is not valid"):
        push(run, "tracker", base_model="tiny/llama")
    assert "me/tracker" not in hub.repos


def test_a_card_has_the_licence_of_its_base(hub, run, tmp_path):
    def pushed(base_model="tiny/llama"):
        push(tmp_path / "run", "tracker", base_model=base_model)
        metadata = ModelCard(hub.repos["me/tracker"]["README.md"].decode()).data.to_dict()
        return {key: value for key, value in metadata.items() if key.startswith(("license", "language"))}

    shutil.copytree(run, tmp_path / "run")
    assert pushed() == pushed("nobody/nothing") == {}
    hub.card_data["tiny/llama"] = {"license": "llama3", "language": "fr"}
    assert pushed() == {"license": "llama3"}
    hub.card_data["tiny/llama"] = {"license": "other", "license_name": "mine", "license_link": "LICENSE"}
    link = f"{hub.url}/tiny/llama/blob/main/LICENSE"
    assert pushed() == {"license": "other", "license_name": "mine", "license_link": link}
