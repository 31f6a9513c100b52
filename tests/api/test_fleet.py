"""Beyond one machine: real nginx before three replicas, and the Kubernetes manifests' commands."""

import http.client
import itertools
import json
import shutil
import ssl
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from harness import ADMIN, ROOT, generate, run, wait_until
from packing import CRYPT, check, id_of, monsters_in, pack_of
from shipping import Nginx, tool

pytestmark = pytest.mark.full

GZIP = {"Accept-Encoding": "gzip"}
NO_RATE_LIMIT = {"rate=100r/s": "rate=1000000r/s"}


class Proxy(Nginx):
    """nginx with deploy/nginx/seedbed.conf, changed as an operator would change it."""

    def __init__(self, folder, replicas, changes):
        self.replicas = replicas
        super().__init__()
        self.certificate = folder / "fullchain.pem"
        tool("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=seedbed",
             "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", folder / "key.pem",
             "-out", self.certificate)
        config = (ROOT / "deploy/nginx/seedbed.conf").read_text()
        for old, new in {
            **{f"127.0.0.1:{8081 + i} ": f"127.0.0.1:{each.port} "
               for i, each in enumerate(replicas)},
            "listen 80;": f"listen 127.0.0.1:{self.port};",
            "#listen 443": f"listen 127.0.0.1:{self.tls_port}",
            "#ssl_": "ssl_",
            "/etc/ssl/seedbed": str(folder),
            "/var/lib/nginx": str(folder),
            **changes,
        }.items():
            assert old in config
            config = config.replace(old, new)
        self.start(folder, config)

    def answered(self, route):
        """How many requests for the route each replica has answered."""
        return [each.metric(f'requests_total{{route="{route}",status="200"}}')
                for each in self.replicas]


@pytest.fixture
def fleet(serve, tmp_path):
    proxies = []

    def start(changes=NO_RATE_LIMIT, flags=()):
        replicas = [serve("--threads", 1, *flags, folder=tmp_path / name) for name in "abc"]
        proxies.append(Proxy(tmp_path, replicas, changes))
        wait_until(proxies[-1].is_listening, "nginx to start")
        return proxies[-1]

    yield start
    for proxy in proxies:
        proxy.close()


def assert_problem(reply, status):
    assert reply.status == reply.json["status"] == status
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers["Cache-Control"] == "no-store"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert ("Retry-After" in reply.headers) == (status in (429, 503))


def test_every_replica_and_the_proxy_give_the_same_bytes(fleet):
    proxy = fleet()
    for query in ("dungeon?interiors=true", "chests?format=png", "terrain?format=raw16",
                  "crowd?tick=100", "snakes?tick=100"):
        url = f"/v1/{query}&seed=%3C%C3%A9%3E%2F..%2F%2B"
        replies = [proxy.request(url), *(each.get(url) for each in proxy.replicas)]
        assert len({(r.status, r.body, r.headers["ETag"]) for r in replies}) == 1
        assert replies[0].status == 200


def test_requests_spread_and_each_keeps_to_its_replica(fleet):
    proxy = fleet()
    bodies = [json.dumps({"seed": seed}) for seed in range(90)]
    for expected in ("MISS", "HIT"):
        for seed, body in enumerate(bodies):
            reply = proxy.request("/v1/dungeon", body=body)
            assert (reply.json["seed"], reply.headers["X-Cache"]) == (str(seed), expected)
            assert proxy.request(f"/v1/chests?seed={seed}").status == 200
    assert min(proxy.answered("/v1/dungeon")) > 0
    assert min(proxy.answered("/v1/chests")) > 0 and sum(proxy.answered("/v1/chests")) == 90


def test_all_ticks_of_a_simulation_reach_one_replica(fleet):
    proxy = fleet()
    for tick in range(10):
        proxy.request(f"/v1/snakes?tick={tick}&seed=alpha")
        proxy.request("/v1/snakes", body=json.dumps({"tick": tick, "seed": "alpha"}))
        proxy.request("/v1/snakes", body=f"tick={tick}&seed=alpha")
    assert sorted(proxy.answered("/v1/snakes")) == [0, 0, 30]


def test_the_proxy_keeps_one_plain_and_one_gzip_form(fleet):
    proxy = fleet()
    url = "/v1/terrain?seed=alpha"
    expected = generate("terrain", seed="alpha")
    for accepted, encoding, source in [
            ("gzip", "gzip", "MISS"), ("identity", None, "MISS"), ("br, GZIP;q=0.5", "gzip", "HIT"),
            ("gzip;q=0, br", None, "HIT"), ("", None, "HIT")]:
        reply = proxy.request(url, {"Accept-Encoding": accepted})
        assert reply.body == expected and "Accept-Encoding" in reply.headers["Vary"]
        assert reply.headers["Content-Encoding"] == encoding
        assert reply.headers["X-Proxy-Cache"] == source
    assert proxy.request(url, {**GZIP, "If-None-Match": reply.headers["ETag"]}).status == 304
    for _ in range(2):
        refusal = proxy.request(url + "&size=-1")
        assert (refusal.status, refusal.headers["X-Proxy-Cache"]) == (400, "MISS")


def test_one_origins_reply_is_not_given_to_another(fleet):
    proxy = fleet(flags=["--cors-origins", "https://a.example,https://b.example"])
    for origin in ("https://a.example", "https://b.example"):
        reply = proxy.request("/v1/dungeon?seed=alpha", {"Origin": origin})
        assert reply.headers["Access-Control-Allow-Origin"] == origin


def test_the_proxy_passes_the_largest_requests_that_the_daemon_takes(fleet):
    proxy = fleet()
    for seed in "ab":
        body = json.dumps({"seed": seed}).ljust(4 << 20)
        assert proxy.request("/v1/dungeon", body=body).json["seed"] == seed
    assert proxy.request("/v1/dungeon?seed=a&rooms=12" + "+" * 8100).status == 200
    assert_problem(proxy.request("/v1/dungeon?seed=" + "a" * 9000), 414)
    assert_problem(proxy.request("/v1/dungeon", {"Content-Length": (4 << 20) + 1}, b""), 413)


def test_admin_routes_and_metrics_stay_behind_the_proxy(fleet):
    proxy = fleet()
    for url in ("/v1/jobs", "/v1/jobs/1", "/v1/cache", "/v1/%63ache", "/metrics"):
        assert_problem(proxy.request(url, ADMIN), 404)
    assert_problem(proxy.request("/v1/cache", ADMIN, method="DELETE"), 404)
    assert proxy.request("/v1/jobs/../dungeon", ADMIN).status == 401


def test_a_client_past_its_rate_gets_429_and_others_do_not(fleet):
    proxy = fleet({"rate=100r/s": "rate=1r/m"})
    replies = [proxy.request("/healthz") for _ in range(410)]
    assert {reply.status for reply in replies[:400]} == {200}
    assert_problem(replies[-1], 429)
    other = http.client.HTTPConnection("127.0.0.1", proxy.port, source_address=("127.0.0.2", 0))
    assert proxy.request("/healthz", link=other).status == 200


def test_the_lines_for_tls_work(fleet):
    proxy = fleet()
    trust = ssl.create_default_context(cafile=proxy.certificate)
    link = http.client.HTTPSConnection("127.0.0.1", proxy.tls_port, context=trust)
    assert proxy.request("/v1/chests?seed=a", link=link).body == generate("chests", seed="a")


def test_losing_replicas_under_load_fails_no_request_until_none_is_left(fleet):
    proxy = fleet()
    seeds = itertools.count()
    outcomes = []
    finished = threading.Event()

    def play():
        while not finished.is_set():
            seed = str(next(seeds))
            reply = (proxy.request(f"/v1/dungeon?seed={seed}") if int(seed) % 2 else
                     proxy.request("/v1/dungeon", body=json.dumps({"seed": seed})))
            outcomes.append((reply.status, reply.json.get("seed") == seed))

    def let_requests_pass():
        goal = len(outcomes) + 500
        wait_until(lambda: len(outcomes) >= goal or any(player.done() for player in players))

    with ThreadPoolExecutor(8) as pool:
        players = [pool.submit(play) for _ in range(8)]
        try:
            let_requests_pass()
            assert min(proxy.answered("/v1/dungeon")) > 0
            proxy.replicas[0].kill()
            let_requests_pass()
            proxy.replicas[1].stop()
            let_requests_pass()
        finally:
            finished.set()
    for player in players:
        player.result()
    assert Counter(outcomes) == {(200, True): len(outcomes)}

    proxy.replicas[2].stop()
    assert proxy.request("/v1/dungeon?seed=1").headers["X-Proxy-Cache"] == "HIT"
    assert_problem(proxy.request("/v1/dungeon?seed=new"), 503)
    assert_problem(proxy.request("/v1/dungeon", body='{"seed": "new"}'), 503)


def test_the_proxy_keeps_no_daily_seed_and_lets_nobody_look_ahead(fleet, tmp_path):
    (tmp_path / "secret").write_text("a secret of enough length")
    proxy = fleet(flags=("--daily-secret-file", tmp_path / "secret"))
    for _ in range(2):
        reply = proxy.request("/v1/daily/run")
        assert (reply.status, reply.headers["X-Proxy-Cache"]) == (200, "MISS")
    seeds = {each.get("/v1/daily/run?date=2024-02-29").json["seed"] for each in proxy.replicas}
    assert seeds == {proxy.request("/v1/daily/run?date=2024-02-29").json["seed"]}
    assert proxy.request("/v1/daily/run?date=9999-01-01", ADMIN).status == 404


def test_a_new_pack_shows_through_the_proxy_at_once_and_only_an_id_is_kept(fleet, tmp_path):
    rats, newts = pack_of("rat", tmp_path), pack_of("newt", tmp_path)
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs/test.pack").write_bytes(rats)
    proxy = fleet(flags=("--packs", tmp_path / "packs"))
    latest = "/v1/dungeon?seed=a&preset=easy&pack=test"
    pinned = f"{latest}@{id_of(rats)}"
    assert [proxy.request(url).headers["X-Proxy-Cache"] for url in (latest, pinned) * 2] == [
        None, "MISS", None, "HIT"]
    held = {"If-None-Match": proxy.request(latest).headers["ETag"]}
    assert proxy.request(latest, held).status == 304

    (tmp_path / "packs/test.pack").rename(tmp_path / "packs/earlier.pack")
    (tmp_path / "packs/test.pack").write_bytes(newts)
    assert monsters_in(proxy.request(latest, held).json) == {"newt"}
    assert proxy.request("/v1/packs").json["packs"][0]["ids"] == [id_of(newts), id_of(rats)]
    for replica in proxy.replicas:
        assert monsters_in(replica.get(pinned).json) == {"rat"}


def test_the_proxy_passes_a_packs_pictures_and_never_its_file(fleet):
    proxy = fleet(flags=("--packs", CRYPT.parent))
    for picture in check(CRYPT)["pictures"]:
        assert proxy.request(picture["url"]).body == proxy.replicas[0].get(picture["url"]).body
        assert proxy.request(picture["url"]).headers["X-Proxy-Cache"] == "HIT"
    assert "faults" not in proxy.request("/v1/packs", ADMIN).json
    for method in ("GET", "DELETE"):
        assert_problem(proxy.request("/v1/packs/crypt", ADMIN, method=method), 404)
    assert_problem(proxy.request("/v1/packs/crypt", ADMIN, bytes(5 << 20), "PUT"), 404)


def manifests(name):
    text = (ROOT / "deploy/kubernetes" / name).read_text()
    return {each["kind"]: each for each in yaml.safe_load_all(text)}


def test_a_replicas_arguments_start_a_daemon_that_passes_its_probes(serve, tmp_path):
    pod = manifests("replicas.yaml")["Deployment"]["spec"]["template"]["spec"]
    [container] = pod["containers"]
    command, *flags = container["args"]
    assert command == "serve"
    mounts = {each["name"]: each["mountPath"] for each in container["volumeMounts"]}
    assert set(mounts) == {each["name"] for each in pod["volumes"]}
    (tmp_path / "packs").mkdir()  # With no ConfigMap, it is empty.
    daemon = serve(*(each.replace(f"={mounts['packs']}", "=packs") for each in flags))
    shutil.copy(CRYPT.with_suffix(".pack"), tmp_path / "packs")
    assert daemon.get("/v1/dungeon?seed=a&pack=crypt").status == 200
    for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
        assert daemon.get(container[probe]["httpGet"]["path"]).status == 200


def test_the_indexed_jobs_shards_add_up_to_the_whole_export(tmp_path):
    documents = manifests("export.yaml")
    job = documents["Job"]["spec"]
    spec, shared, whole = tmp_path / "spec.json", tmp_path / "shared", tmp_path / "whole"
    spec.write_text(documents["ConfigMap"]["data"]["spec.json"])
    mounts = {"/spec/spec.json": spec, "/export": shared}

    def run_pod(index):
        arguments = job["template"]["spec"]["containers"][0]["args"]
        run(*(mounts.get(each, each.replace("$(SHARD)", str(index))) for each in arguments),
            cwd=tmp_path)

    def files(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
                if path.is_file() and not path.name.startswith("manifest")}

    def urls(folder):
        return sorted(item["url"] for manifest in folder.glob("manifest*.json")
                      for item in json.loads(manifest.read_bytes())["items"])

    with ThreadPoolExecutor(job["parallelism"]) as pool:
        list(pool.map(run_pod, range(job["completions"])))
    run("batch", spec, "--out", whole, "--cache-mb", 0)
    assert len(urls(whole)) == 17 * 17 + 100
    assert urls(shared) == urls(whole) and files(shared) == files(whole)
    assert not list(tmp_path.glob("*.db*")), "a pod's own folder is read-only"
