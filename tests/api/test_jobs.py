"""Jobs in the daemon, and the admin token."""

import pytest
import rows
from harness import ADMIN, TOKEN, counts, generate, seeds, wait_until

pytestmark = pytest.mark.concurrent

WORLD = {
    "tasks": [
        {
            "generator": "terrain",
            "parameters": {"seed": "world", "format": "raw16", "size": 16},
            "vary": [{"name": "cx", "from": -2, "to": 2}, {"name": "cz", "from": -1, "to": 1}],
        },
        {
            "generator": "dungeon",
            "parameters": {"rooms": 20},
            "vary": [{"name": "seed", "values": ["alpha", "beta"]}],
        },
    ]
}
ENDLESS = {"tasks": [seeds("snakes", 1, 10**8)]}
ALPHA = "/v1/dungeon?seed=alpha&rooms=20"


def run_job(daemon, spec):
    return daemon.finish_job(daemon.start_job(spec))


@pytest.mark.parametrize(
    "method, path",
    [
        ("GET", "/v1/jobs"),
        ("POST", "/v1/jobs"),
        ("GET", "/v1/jobs/x"),
        ("DELETE", "/v1/jobs/x"),
        ("GET", "/v1/cache"),
        ("DELETE", "/v1/cache"),
    ],
)
def test_admin_routes_need_the_token(daemon, method, path):
    for value in (
        None,
        "Bearer",
        f"Bearer {TOKEN}x",
        f"Bearer {TOKEN[:-1]}",
        f"Basic {TOKEN}",
        TOKEN,
        f"Bearer {TOKEN.upper()}",
    ):
        reply = daemon.request(method, path, headers=value and {"Authorization": value})
        assert reply.status == 401 and reply.headers["WWW-Authenticate"].startswith("Bearer")


def test_without_a_token_the_admin_routes_say_how_to_set_one(serve):
    daemon = serve(env={"SEEDBED_ADMIN_TOKEN": ""})
    for headers in (None, ADMIN, {"Authorization": "Bearer "}):
        reply = daemon.get("/v1/cache", headers)
        assert reply.status == 403 and "SEEDBED_ADMIN_TOKEN" in reply.json["detail"]


def test_warm_regenerate_and_verify_a_world(serve):
    daemon = serve()
    assert counts(run_job(daemon, WORLD)) == ["done", 17, 17, 0, 0, 0]
    reply = daemon.get("/v1/terrain?seed=world&format=raw16&size=16&cx=-2&cz=1")
    assert reply.headers["X-Cache"] == "HIT" and "X-Height-Min" in reply.headers
    assert reply.body == generate("terrain", seed="world", format="raw16", size=16, cx=-2, cz=1)
    assert counts(run_job(daemon, WORLD)) == ["done", 17, 0, 17, 0, 0]
    assert counts(run_job(daemon, {"mode": "verify"})) == ["done", 17, 17, 0, 0, 0]
    assert counts(run_job(daemon, {"mode": "regenerate", "generator": "dungeon"})) == [
        "done",
        2,
        2,
        0,
        0,
        0,
    ]
    listed = daemon.get("/v1/jobs", ADMIN)
    assert [job["mode"] for job in listed.json["jobs"]] == ["regenerate", "verify", "fill", "fill"]
    assert listed.headers["Cache-Control"] == "no-store"
    rows.assert_sound(daemon.db)


def test_what_an_upgrade_made_stale_is_filled_again(serve):
    daemon = serve()
    run_job(daemon, WORLD)
    rows.execute(
        daemon.db, "UPDATE entries SET revision = revision - 1 WHERE generator = 'dungeon'"
    )
    assert counts(run_job(daemon, {"mode": "verify"})) == ["done", 17, 15, 2, 0, 0]
    assert counts(run_job(daemon, {})) == ["done", 17, 2, 15, 0, 0]
    assert daemon.cache()["stale"] == 0


def test_drift_is_found_by_verify_and_mended_by_regenerate(serve):
    daemon = serve()
    run_job(daemon, WORLD)
    right = generate("dungeon", seed="alpha", rooms=20)
    drifted = right.replace(b'"start":0', b'"start":1')
    rows.forge(daemon.db, ALPHA, drifted)
    rows.flip_a_byte(daemon.db, "request LIKE '%beta%'")
    assert daemon.get(ALPHA).body == drifted

    daemon.cache()
    before = rows.execute(daemon.db, "SELECT * FROM entries, bodies")
    job = run_job(daemon, WORLD | {"mode": "verify"})
    assert counts(job) == ["done", 17, 17, 0, 2, 0]
    assert [(found["url"], found["outcome"]) for found in job["findings"]] == [
        (ALPHA, "changed"),
        (ALPHA.replace("alpha", "beta"), "changed"),
    ]
    assert "ETag" in job["findings"][0]["reason"] and "checksum" in job["findings"][1]["reason"]
    assert rows.execute(daemon.db, "SELECT * FROM entries, bodies") == before

    assert run_job(daemon, {"mode": "regenerate"})["changed"] == 2
    wait_until(lambda: daemon.get(ALPHA).body == right, "the memory tier to drop its copy")
    assert run_job(daemon, {"mode": "verify"})["changed"] == 0


def test_failed_items_are_listed_and_the_rest_go_on(serve):
    task = {
        "generator": "chests",
        "parameters": {"seed": "a"},
        "vary": [{"name": "count", "from": 399, "to": 1500}],
    }
    job = run_job(serve(), {"tasks": [task]})
    assert counts(job) == ["done", 1102, 2, 0, 0, 1100] and len(job["findings"]) == 1000
    first = job["findings"][0]
    assert (first["url"], first["outcome"]) == ("/v1/chests?seed=a&count=401", "failed")
    assert "400" in first["reason"]


def task(**fields):
    return {
        "tasks": [
            seeds("dungeon", 1, 2),
            {"generator": "terrain", "parameters": {"seed": "a"}} | fields,
        ]
    }


@pytest.mark.parametrize(
    "spec, status, place, cause",
    [
        ({"mode": "refill"}, 400, "mode", "fill, regenerate or verify"),
        ({"task": []}, 400, None, "Did you mean tasks?"),
        ({"tasks": []}, 400, "tasks", "at least one"),
        ('{"tasks": [\n  {,', 400, None, "line 2, column 4"),
        (b"", 400, None, "not valid JSON"),
        (task(generator="terain"), 400, "tasks[1].generator", "Did you mean terrain?"),
        (task(parameters={}), 400, "tasks[1].parameters.seed", "required"),
        (task(parameters={"seed": "a", "size": 0}), 400, "tasks[1].parameters.size", "from 1 to"),
        (
            task(parameters={"seed": "a", "size": 4096, "mesh": True}),
            422,
            "tasks[1].parameters.mesh",
            "would fit",
        ),
        (
            task(vary=[{"name": "xc", "from": 0, "to": 1}]),
            400,
            "tasks[1].vary[0].name",
            "Did you mean cx?",
        ),
        (task(vary=[{"name": "cx", "from": 1, "to": 0}]), 400, "tasks[1].vary[0].to", "Swap"),
        (task(vary=[{"name": "cx", "from": 1}]), 400, "tasks[1].vary[0].to", "nothing"),
        (
            task(vary=[{"name": "cx", "from": 1, "to": 2, "step": 0}]),
            400,
            "tasks[1].vary[0].step",
            "step",
        ),
        (
            task(vary=[{"name": "size", "values": [1, 50000]}]),
            400,
            "tasks[1].vary[0].values[1]",
            "got 50000",
        ),
        (task(vary=[{"name": "cx"}]), 400, "tasks[1].vary[0]", "either"),
        (task(vary=[{"name": "noise", "from": 0, "to": 1}]), 400, "tasks[1].vary[0]", "no range"),
        (task(vary=[{"name": "seed", "values": ["b"]}]), 400, "tasks[1].vary[0].name", "already"),
        (
            task(vary=[{"name": name, "from": -(10**9), "to": 10**9} for name in ("cx", "cz")]),
            422,
            "tasks",
            "100000000",
        ),
        ({"tasks": [seeds("dungeon", 0, 10**8)]}, 422, "tasks", "100000000"),
    ],
)
def test_a_bad_spec_is_refused_at_its_place(daemon, spec, status, place, cause):
    before = len(daemon.get("/v1/jobs", ADMIN).json["jobs"])
    reply = daemon.post("/v1/jobs", spec, ADMIN)
    assert reply.status == status
    assert cause in (reply.errors[place] if place else reply.json["detail"])
    assert len(daemon.get("/v1/jobs", ADMIN).json["jobs"]) == before


def test_running_and_queued_jobs_can_be_cancelled(serve):
    daemon = serve()
    running, queued, last = (daemon.start_job(spec) for spec in (ENDLESS, ENDLESS, WORLD))
    wait_until(lambda: daemon.job(running)["done"] > 0)
    assert daemon.job(queued)["state"] == "queued" and daemon.metric("jobs_unfinished") == 3
    cancelled = [daemon.request("DELETE", each, headers=ADMIN).json for each in (queued, running)]
    assert [job["state"] for job in cancelled] == ["cancelled"] * 2 and cancelled[0]["done"] == 0
    assert daemon.finish_job(last)["state"] == "done"
    assert daemon.request("DELETE", last, headers=ADMIN).json["state"] == "done"
    daemon.restart()
    assert daemon.job(running) == cancelled[1]
    assert daemon.get("/v1/jobs/0123", ADMIN).status == 404


@pytest.mark.parametrize("end", ["kill", "stop"])
def test_a_job_resumes_where_it_was(serve, end):
    daemon = serve()
    location = daemon.start_job(ENDLESS | {"mode": "regenerate"})
    done = wait_until(lambda: daemon.job(location)["done"])
    getattr(daemon, end)()
    rows.execute(daemon.db, "DELETE FROM entries")
    daemon.start()
    wait_until(lambda: daemon.job(location)["done"] > done and daemon.cache()["entries"])
    redone = rows.execute(
        daemon.db, "SELECT min(CAST(substr(request, 17) AS INTEGER)) FROM entries"
    )
    assert redone[0][0] > done


def test_a_job_that_outgrows_the_budget_says_so(serve):
    daemon = serve("--cache-mb", 1)
    assert "warning" not in run_job(daemon, WORLD)
    for spec in (
        seeds("terrain", 1, 40, format="f32"),
        seeds("terrain", 1, 1, format="f32", size=400),
    ):
        assert "--cache-mb" in run_job(daemon, {"tasks": [spec]})["warning"]


def test_old_jobs_are_pruned(serve):
    daemon = serve("--keep-jobs", 2)
    ids = [run_job(daemon, {})["id"] for _ in range(3)]

    def listed():
        return [job["id"] for job in daemon.get("/v1/jobs", ADMIN).json["jobs"]]

    wait_until(lambda: listed() == [ids[2], ids[1]])
    daemon.stop()
    rows.execute(f"{daemon.db}.jobs", "UPDATE jobs SET finished_at = 1 WHERE id = ?", ids[2])
    daemon.start()
    wait_until(lambda: listed() == [ids[1]])


def test_jobs_belong_to_one_daemon_until_it_stops(serve):
    first, second = serve(), serve()
    location = first.start_job(ENDLESS)
    assert second.get(ALPHA).status == 200
    assert "another daemon" in second.post("/v1/jobs", WORLD, ADMIN).json["detail"]
    first.stop()
    wait_until(lambda: second.job(location).get("state") == "running")


def test_a_daemon_with_no_database_refuses_jobs(serve):
    reply = serve("--cache-mb", 0).post("/v1/jobs", WORLD, ADMIN)
    assert reply.status == 422 and "--cache-mb 0" in reply.json["detail"]


def test_a_row_whose_url_is_damaged_is_reported_and_then_dropped(serve):
    daemon = serve()
    run_job(daemon, WORLD)
    rows.execute(daemon.db, "UPDATE entries SET request = replace(request, 'alpha', 'alphb')")
    changed = [run_job(daemon, {"mode": mode})["changed"] for mode in ("verify", "fill", "verify")]
    assert changed == [1, 1, 0] and daemon.cache()["entries"] == 16
    rows.assert_sound(daemon.db)


@pytest.mark.parametrize("size", [20, 46, 70, 100])
def test_a_job_that_gives_no_warning_is_wholly_cached(serve, size):
    daemon = serve("--cache-mb", 2)
    count = 2**20 // (4 * (size + 1) ** 2) // 2
    while "warning" not in run_job(
        daemon, {"tasks": [seeds("terrain", 1, count, format="f32", size=size)]}
    ):
        assert daemon.cache()["entries"] == count
        count += count // 4


def test_a_pass_over_the_cache_keeps_the_order_of_eviction(serve):
    daemon = serve()
    run_job(daemon, WORLD)
    order = "SELECT request FROM entries ORDER BY used"
    before = rows.execute(daemon.db, order)
    assert run_job(daemon, {"mode": "regenerate"})["generated"] == len(before) == 17
    assert rows.execute(daemon.db, order) == before
