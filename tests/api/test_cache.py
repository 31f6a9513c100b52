"""The two tiers, their budgets, and checkpoints."""

import json

import pytest
import rows
from harness import ADMIN, generate, read_reply, run, slow_url, wait_until

GZIP = {"Accept-Encoding": "gzip"}


def x_cache(daemon, url, headers=None):
    reply = daemon.get(url, headers)
    assert reply.status == 200
    return reply.headers["X-Cache"]


def chunk(index):
    return f"/v1/terrain?seed=a&format=f32&cx={index}"


def files_mb(daemon):
    return (
        sum(
            path.stat().st_size
            for path in (daemon.db, daemon.folder / "seedbed.db-wal")
            if path.exists()
        )
        / 2**20
    )


@pytest.mark.parametrize(
    "url", ["/v1/dungeon?seed=a", "/v1/terrain?seed=a&format=raw16", "/v1/terrain?seed=a&size=500"]
)
def test_a_result_is_a_hit_after_a_restart_in_either_form(serve, url):
    daemon = serve()
    first = daemon.get(url, GZIP)
    daemon.restart()
    for headers in (None, GZIP):
        again = daemon.get(url, headers)
        assert (again.headers["X-Cache"], again.body) == ("HIT", first.body)
        assert again.headers["X-Height-Max"] == first.headers["X-Height-Max"]
    assert daemon.metric("generations_total") == 0 and daemon.cache()["entries"] == 1
    rows.assert_sound(daemon.db)


def test_once_both_forms_are_kept_a_hit_writes_nothing(serve):
    daemon = serve("--memory-mb", 0)

    def ask():
        for headers in (None, GZIP):
            daemon.get("/v1/terrain?seed=a", headers)
        daemon.cache()
        return rows.execute(daemon.db, "SELECT plain, gzip, used FROM entries")

    first = ask()
    assert None not in first[0] and ask() == first
    assert daemon.metric('cache_hits_total{tier="sqlite"}') >= 2


def test_each_tier_works_alone(serve, tmp_path):
    for flag in ("--memory-mb", "--cache-mb"):
        daemon = serve(flag, 0, folder=tmp_path / flag)
        assert [x_cache(daemon, chunk(0)) for _ in range(2)] == ["MISS", "HIT"]
        assert daemon.db.exists() == (flag == "--memory-mb")


def test_the_window_is_never_cached(daemon):
    assert [x_cache(daemon, "/v1/terrain/window?seed=a") for _ in range(2)] == ["MISS", "MISS"]


def test_a_stale_row_is_generated_again(serve):
    daemon = serve("--memory-mb", 0)
    daemon.get(chunk(0))
    daemon.cache()
    rows.execute(daemon.db, "UPDATE entries SET revision = revision - 1")
    assert daemon.cache()["stale"] == 1
    assert x_cache(daemon, chunk(0)) == "MISS" and daemon.cache()["stale"] == 0


@pytest.mark.parametrize("memory_mb", [0, 128])
def test_the_database_keeps_to_its_budget_and_evicts_what_was_used_least(serve, memory_mb):
    daemon = serve("--cache-mb", 4, "--memory-mb", memory_mb)
    for index in range(300):
        daemon.get(chunk(index))
        if index % 20 == 0:
            daemon.get(chunk(0))
            daemon.cache()
        assert files_mb(daemon) <= 4
    assert daemon.cache()["bytes"] > 2.5 * 2**20
    daemon.restart()
    assert [x_cache(daemon, chunk(index)) for index in (0, 299, 250, 1, 200)] == [
        "HIT",
        "HIT",
        "HIT",
        "MISS",
        "MISS",
    ]
    rows.assert_sound(daemon.db)


def test_a_lowered_budget_shrinks_the_file(serve):
    daemon = serve()
    for index in range(250):
        daemon.get(chunk(index))
    daemon.stop()
    assert files_mb(daemon) > 9
    daemon = serve("--cache-mb", 2)
    wait_until(lambda: files_mb(daemon) <= 2, "the file to shrink")
    assert x_cache(daemon, chunk(249)) == "HIT"


def test_a_reply_larger_than_the_budget_is_served_and_evicts_nothing(serve):
    daemon = serve("--cache-mb", 1, "--memory-mb", 1)
    daemon.get(chunk(0))
    assert len(daemon.get(chunk(0), size=1000).body) == 4 * 1001**2
    assert daemon.cache()["entries"] == 1 and files_mb(daemon) <= 1


def test_the_memory_tier_keeps_to_its_budget(serve):
    daemon = serve("--cache-mb", 0, "--memory-mb", 1)
    for index in range(60):
        daemon.get(chunk(index))
        daemon.get(chunk(0))
    assert 0.9 * 2**20 < daemon.metric('cache_bytes{tier="memory"}') <= 2**20
    assert [x_cache(daemon, chunk(index)) for index in (0, 59, 1)] == ["HIT", "HIT", "MISS"]


@pytest.mark.concurrent
def test_identical_misses_that_arrive_together_run_one_generation(serve):
    daemon = serve("--queue", 1)
    with daemon.paused():
        links = [daemon.send_get(slow_url("same", 0.02)) for _ in range(50)]
    replies = [read_reply(link) for link in links]
    assert len({reply.body for reply in replies}) == 1
    assert [reply.headers["X-Cache"] for reply in replies].count("MISS") == 1
    assert daemon.metric("generations_total") == 1


@pytest.mark.concurrent
def test_purging_empties_both_tiers(serve):
    daemon = serve()
    for url in (chunk(0), chunk(1), "/v1/dungeon?seed=a"):
        daemon.get(url)
    for query in (
        "generator=",
        "generator=terain",
        "generators=terrain",
        "generator=crowd&generator=chests",
    ):
        assert daemon.request("DELETE", "/v1/cache?" + query, headers=ADMIN).status == 400
    assert daemon.cache(generator="terrain")["entries"] == 2
    assert (
        daemon.request("DELETE", "/v1/cache?generator=terrain", headers=ADMIN).json["purged"] == 2
    )
    assert [x_cache(daemon, url) for url in (chunk(0), "/v1/dungeon?seed=a")] == ["MISS", "HIT"]
    assert daemon.request("DELETE", "/v1/cache", headers=ADMIN).json["purged"] == 2
    assert daemon.cache()["entries"] == 0 and x_cache(daemon, "/v1/dungeon?seed=a") == "MISS"


def test_the_cache_command_beside_a_daemon(serve, tmp_path):
    assert b"no cache at" in run("cache", "stats", cwd=tmp_path, status=1).stderr
    daemon = serve("--cache-mb", 50)
    for index in range(100):
        daemon.get(chunk(index))
    served = daemon.cache()
    del served["memory_bytes"]
    assert json.loads(run("cache", "stats", "--db", daemon.db).stdout) == served
    assert json.loads(run("cache", "purge", cwd=tmp_path).stdout)["purged"] == 100
    assert files_mb(daemon) < 0.2
    wait_until(lambda: x_cache(daemon, chunk(0)) == "MISS", "the daemon to notice")


GAME = {"seed": "poll", "players": 1, "inputs": [{"tick": 10, "snake": 0, "heading": 90}]}


def play(daemon, name, params):
    """Asserts that the reply is the cold one, and tells whether a checkpoint was used."""
    before = daemon.metric('checkpoints_total{action="loaded"}')
    assert daemon.post(f"/v1/{name}", params).body == generate(name, **params)
    return daemon.metric('checkpoints_total{action="loaded"}') > before


@pytest.mark.concurrent
@pytest.mark.parametrize(
    "name, params, more",
    [
        ("snakes", GAME, {"inputs": GAME["inputs"] + [{"tick": 9990, "snake": 0, "heading": 0}]}),
        ("crowd", {"seed": "poll", "avoid": True}, {"fire": [{"from": 9990, "to": 10100}]}),
    ],
)
def test_a_poller_resumes_after_a_restart_and_with_more_inputs(serve, name, params, more):
    daemon = serve()
    assert not play(daemon, name, params | {"tick": 9900})
    assert play(daemon, name, params | {"tick": 9960, "frames": 3})
    daemon.restart()
    assert play(daemon, name, params | more | {"tick": 10020})
    assert not play(daemon, name, params | {"tick": 10020, "seed": "another"})


@pytest.mark.parametrize("harm", ["damaged", "stale"])
def test_a_bad_checkpoint_is_ignored(serve, harm):
    daemon = serve("--memory-mb", 0)
    play(daemon, "snakes", GAME | {"tick": 9900})
    assert daemon.cache()["checkpoints"] > 0
    if harm == "damaged":
        rows.flip_a_byte(daemon.db, "request IS NULL")
    else:
        rows.execute(daemon.db, "UPDATE entries SET revision = revision - 1")
    assert not play(daemon, "snakes", GAME | {"tick": 9960})
    assert play(daemon, "snakes", GAME | {"tick": 9970})
