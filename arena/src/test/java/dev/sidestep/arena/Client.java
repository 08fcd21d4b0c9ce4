package dev.sidestep.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A test's end of a real socket. */
final class Client implements Closeable {
    final Socket socket = new Socket();
    private final BufferedReader in;

    Client(ArenaServer server) throws IOException {
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(30_000);
        socket.setTcpNoDelay(true);
        socket.connect(server.address());
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
    }

    static Client welcomed(ArenaServer server, String id) throws IOException {
        Client client = new Client(server);
        client.send("{'agentid':'" + id + "','method':'Handshake','payload':{'version':'clear_beta'}}\n");
        assertThat(client.read()).startsWith("{\"method\":\"welcome\"");
        return client;
    }

    static String steer(String arguments) {
        return "{'method':'Actions','payload':{'actions':[{'method':'steer','arguments':" + arguments + "}]}}\n";
    }

    /** Single quotes stand for double ones. */
    void send(String text) throws IOException {
        socket.getOutputStream().write(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
    }

    String read() throws IOException {
        return in.readLine();
    }

    /** Answers every perception alike, and returns all lines up to the end of the stream. */
    List<String> play(String answer) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line = read(); line != null; line = read()) {
            lines.add(line);
            send(answer);
        }
        close();
        return lines;
    }

    CompletableFuture<List<String>> playMeanwhile(String answer) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return play(answer);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                task -> new Thread(task).start());
    }

    /** Reads to the end of the stream, whose last line must be an error. */
    String lastWords() throws IOException {
        List<String> lines = play("");
        assertThat(lines)
                .last()
                .asString()
                .startsWith("{\"method\":\"error\",\"payload\":{\"reason\":")
                .endsWith("\"}}");
        return lines.get(lines.size() - 1);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
