package dev.sidestep.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sidestep.world.World;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(90)
class ArenaServerTest {
    private static final String CIRCLE = Client.steer("[0.2, 1]");

    private final List<String> log = new CopyOnWriteArrayList<>();
    private final ArenaOptions options = new ArenaOptions().log(log::add);

    @Test
    void badClientsAreToldWhyAndDroppedWhileAGoodOnePlaysOn() throws Exception {
        Map<String, String> offences = new LinkedHashMap<>();
        offences.put("{'method': 'Actions', \n", "broken JSON");
        offences.put("[".repeat(5000) + "\n", "broken JSON");
        offences.put("{} {}\n", "one object");
        offences.put("[1, 2]\n", "must be a JSON object");
        offences.put("{'method':'Dance','payload':{}}\n", "unknown method");
        offences.put("{'method':'Handshake','payload':{'version':'clear_v1'}}\n", "second Handshake");
        offences.put("x".repeat(1_000_000), "longer than 65536 bytes");
        offences.put("", "silent: no Actions");

        CompletableFuture<List<String>> played;
        try (ArenaServer server = ArenaServer.start(ArenaMap.create(), options.timeout(Duration.ofSeconds(3)))) {
            played = Client.welcomed(server, "good").playMeanwhile(CIRCLE);
            Map<Client, String> reasons = new LinkedHashMap<>();
            for (Map.Entry<String, String> offence : offences.entrySet()) {
                Client client = Client.welcomed(server, "bad");
                client.send(offence.getKey());
                reasons.put(client, offence.getValue());
            }
            reasons.put(new Client(server), "no Handshake line within 3 s");
            reasons.put(stranger(server, CIRCLE), "first message must be a Handshake");
            reasons.put(stranger(server, "{'method':'Handshake','payload':{'version':'x'}}\n"), "unknown version");
            Client.welcomed(server, "gone").close();

            for (Map.Entry<Client, String> expected : reasons.entrySet()) {
                assertThat(expected.getKey().lastWords()).contains(expected.getValue());
            }
            while (server.contestants().size() > 1) {
                Thread.sleep(10);
            }
            assertThat(server.contestants()).extracting(Contestant::name).containsExactly("good");
        }
        assertThat(played.get()).hasSizeGreaterThan(10).allMatch(line -> line.startsWith("{\"method\":\"perception\""));
        assertThat(log).contains("dropped agent \"gone\": gone: it closed the connection");
    }

    @Test
    void aClientThatSendsButNeverReadsIsDroppedAsSlow() throws Exception {
        try (ArenaServer server =
                ArenaServer.start(ArenaMap.create(), options.lockstep(true).agents(2))) {
            Client slow = Client.welcomed(server, "slow");
            Client good = Client.welcomed(server, "good");
            while (log.stream().noneMatch(line -> line.startsWith("dropped"))) {
                assertThat(good.read()).contains("perception");
                slow.send(CIRCLE);
                good.send(CIRCLE);
            }
            assertThat(slow.lastWords()).contains("too slow");
            assertThat(good.read()).contains("perception");
            good.close();
        }
    }

    @Test
    void lockstepRepeatsExactlyInWhateverOrderTheAgentsConnect() throws Exception {
        List<String> first = perceptionsOfAlice(1, "alice", "bob");

        assertThat(first).hasSize(300).anyMatch(line -> line.contains("\"tag\":\"agent\""));
        assertThat(perceptionsOfAlice(1, "bob", "alice")).isEqualTo(first);
        assertThat(perceptionsOfAlice(2, "alice", "bob")).isNotEqualTo(first);
    }

    @Test
    void lockstepDropsAnAgentThatHoldsUpATickAndFinishesItsSteps() throws Exception {
        options.lockstep(true).agents(2).steps(50).timeout(Duration.ofSeconds(1));
        try (ArenaServer server = ArenaServer.start(ArenaMap.create(), options)) {
            Client dreamer = Client.welcomed(server, "dreamer");
            CompletableFuture<List<String>> played =
                    Client.welcomed(server, "good").playMeanwhile(CIRCLE);

            assertThat(dreamer.lastWords()).contains("within the timeout of 1.0 s");
            assertThat(played.get()).hasSize(50);
            assertThat(server.await()).isEqualTo(50);
        }
    }

    @Test
    void lockstepFinishesItsStepsAfterEveryoneHasLeft() throws Exception {
        options.lockstep(true).steps(1000).timeout(Duration.ofMillis(200));
        try (ArenaServer server = ArenaServer.start(ArenaMap.create(), options)) {
            try (Client client = Client.welcomed(server, "brief")) {
                assertThat(client.read()).contains("perception");
            }
            assertThat(server.await()).isEqualTo(1000);
        }
    }

    @Test
    void nothingTicksBeforeTheFirstHandshakeAndOnlyLoopbackIsServed() throws Exception {
        ArenaServer server = ArenaServer.start(ArenaMap.create(), options.bots(1));
        Thread.sleep(200);
        server.close();

        assertThat(server.await()).isZero();
        assertThat(server.address().getAddress().getHostAddress()).isEqualTo("127.0.0.1");
    }

    @Test
    void theSdksSpellingIsUnderstoodAndShootingWarnsOnce() throws Exception {
        try (ArenaServer server =
                ArenaServer.start(ArenaMap.create(), options.lockstep(true).steps(3))) {
            Client client = stranger(server, "\r\n{'AgentId':7,'Method':'HANDSHAKE',");
            client.send("'Payload':{'Version':'clear_v1'}}\r\n");
            assertThat(client.read())
                    .contains("\"maxspeed\":1.25", "\"bodyradius\":0.5", "\"visionradius\":150.0", "\"gear\":{");

            List<String> lines =
                    client.play("{'method':'actions','payload':{'actions':[{'Method':'shoot','Arguments':[0,1]},"
                            + "{'Method':'debugpoint','Arguments':[0,2]},{'Method':'steer','Arguments':[0,1e308]},"
                            + "{'Method':'steer','Arguments':[0,0]}]}}\n");

            assertThat(lines.get(0)).contains("\"energy\":1000,\"velocity\":[0.0,0.0]", "\"messages\":[]");
            assertThat(lines.get(2)).containsPattern("\"energy\":1000,\"velocity\":\\[0.0,1.2(5|4999999)");
            assertThat(server.contestants().get(0).marks()).hasSize(2);
        }
        assertThat(log)
                .containsExactly(
                        "agent \"7\" joined", "warning: shooting is not simulated: shoot is accepted and does nothing");
    }

    @Test
    void aSteerThatIsNotANumberIsIgnoredWithOneWarningAndTheAgentPlaysOn() throws Exception {
        List<String> faulty =
                List.of("[null, 1]", "[NaN, 1]", "[0, -Infinity]", "[1e999, 1]", "['1', 1]", "[1]", "null");
        try (ArenaServer server = ArenaServer.start(ArenaMap.create(), options.lockstep(true));
                Client client = Client.welcomed(server, "zero")) {
            assertThat(client.read()).contains("perception");
            client.send(Client.steer("[NaN, NaN]}, {'method': 'steer', 'arguments': [0, 0.25]"));
            for (String arguments : faulty) {
                assertThat(client.read()).containsPattern("\"energy\":1000,\"velocity\":\\[0.0,0.2(5|4999999)");
                client.send(Client.steer(arguments));
            }
            assertThat(client.read()).contains("perception");
            assertThat(log)
                    .containsExactly(
                            "agent \"zero\" joined",
                            "warning: a steer of agent \"zero\" is ignored: its arguments are not two finite numbers");
        }
    }

    @Test
    void aConnectionBeyondTheLimitIsRefusedWithTheReason() throws Exception {
        List<Client> clients = new ArrayList<>();
        try (ArenaServer server =
                ArenaServer.start(ArenaMap.create(), options.lockstep(true).timeout(Duration.ofMinutes(1)))) {
            for (int i = 0; i < ArenaOptions.MAX_CONNECTIONS; i++) {
                clients.add(Client.welcomed(server, "same\\u001b[2J"));
            }
            assertThat(new Client(server).lastWords()).contains("it takes 64 connections");
            for (Client client : clients) {
                client.close();
            }
        }
        assertThat(log.get(0)).isEqualTo("agent \"same?[2J\" joined");
    }

    @Test
    void aWorldWithNoRoomIsRefused() {
        assertThatThrownBy(() ->
                        ArenaServer.start(World.builder().bounds(0, 0, 0.9, 9).build(), options))
                .hasMessage("the world has no room for an agent of radius 0.5");
    }

    private static Client stranger(ArenaServer server, String opening) throws IOException {
        Client client = new Client(server);
        client.send(opening);
        return client;
    }

    private List<String> perceptionsOfAlice(long seed, String... ids) throws Exception {
        options.lockstep(true).agents(2).bots(3).steps(300).seed(seed).timeout(Duration.ofSeconds(30));
        try (ArenaServer server = ArenaServer.start(ArenaMap.create(), options)) {
            Map<String, CompletableFuture<List<String>>> played = new LinkedHashMap<>();
            for (String id : ids) {
                played.put(id, Client.welcomed(server, id).playMeanwhile(CIRCLE));
            }
            return played.get("alice").get();
        }
    }
}
