package dev.sidestep.workbench.panels;

import dev.sidestep.formats.InputFiles;
import dev.sidestep.workbench.desk.Desk;
import dev.sidestep.workbench.desk.Notice;
import dev.sidestep.workbench.run.LiveRun;
import imgui.ImGui;
import imgui.flag.ImGuiInputTextFlags;
import imgui.type.ImString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder's listing and a path to type. */
final class FileChooser {
    private static final float WIDTH = 560;
    private static final int MOST_ENTRIES = 2000;
    private static final Set<String> ENDINGS = Set.of(
            "json",
            "yaml",
            "yml",
            LiveRun.SNAPSHOT_ENDING,
            "map",
            "scen",
            "wad",
            "tmx",
            "tmj",
            "ldtk",
 "wkt",
            "png",
            "pgm",
            "bmp",
            "gif",
            "jpg",
            "jpeg");

    private record Listing(Path path, String name, boolean isFolder) {}

    private final Desk desk;
    private final ImString typed = new ImString(4096);
    private Path folder = Path.of("").toAbsolutePath();
    private List<Listing> entries = List.of();
    private String trouble = "";
    private @Nullable Path toReplace;
    private boolean saves;
    private boolean wantsFocus;

    FileChooser(Desk desk) {
        this.desk = desk;
    }

    void start(boolean forSaving) {
        saves = forSaving;
        desk.dismissNotice();
        Path suggested = desk.files().suggestedFile();
        enter(saves ? Objects.requireNonNullElse(suggested.getParent(), folder) : folder);
        typed.set(saves ? String.valueOf(suggested.getFileName()) : "");
    }

    void draw() {
        ImGui.pushTextWrapPos(WIDTH);
        Widgets.text(Theme.QUIET, folder.toString());
        Listing clicked = listing();
        if (wantsFocus) {
            ImGui.setKeyboardFocusHere();
            wantsFocus = false;
        }
        ImGui.setNextItemWidth(WIDTH);
        boolean accepted = ImGui.inputText(
                "##path", typed, ImGuiInputTextFlags.EnterReturnsTrue | ImGuiInputTextFlags.AutoSelectAll);
        Notice notice = desk.notice();
        Widgets.text(Theme.WARNING, notice != null && notice.isError() ? notice.text() : trouble);
        ImGui.popTextWrapPos();
        accepted |= Widgets.mainButton(!saves ? "Open" : toReplace == null ? "Save" : "Replace", 90);
        ImGui.sameLine();
        if (ImGui.button("Cancel", 90, 0)) {
            desk.files().cancel();
        } else if (clicked != null && clicked.isFolder()) {
            enter(clicked.path());
        } else if (clicked != null) {
            typed.set(clicked.name());
            accept();
        } else if (accepted && !typed.get().isBlank()) {
            accept();
        }
    }

    private @Nullable Listing listing() {
        Listing clicked = null;
        ImGui.beginChild("listing", WIDTH, 280, true);
        for (int i = 0; i < entries.size(); i++) {
            Listing entry = entries.get(i);
            // The name is drawn apart from the control, in whose label ## would have a meaning.
            if (ImGui.selectable("##" + i)) {
                clicked = entry;
            }
            ImGui.sameLine(12);
            Widgets.text(entry.isFolder() ? Theme.SKY : Theme.TEXT, entry.name() + (entry.isFolder() ? "/" : ""));
        }
        ImGui.endChild();
        return clicked;
    }

    private void accept() {
        wantsFocus = true;
        desk.attempt(() -> {
            String text = typed.get().strip();
            Path file = folder.resolve(
                            text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text)
                    .normalize();
            if (Files.isDirectory(file)) {
                enter(file);
                typed.set("");
            } else if (saves) {
                save(InputFiles.extension(file).isEmpty() ? Path.of(file + ".json") : file);
            } else {
                desk.files().open(file.toString());
            }
        });
    }

    private void save(Path file) {
        if (!Set.of("json", "yaml", "yml", LiveRun.SNAPSHOT_ENDING).contains(InputFiles.extension(file))) {
            trouble = "The name must end in .json or .yaml for the scenario, or in .snapshot for this moment.";
        } else if (Files.exists(file) && !file.equals(toReplace)) {
            toReplace = file;
            trouble = file.getFileName() + " exists. Replace it?";
        } else {
            desk.files().saveTo(file);
        }
    }

    private void enter(Path next) {
        trouble = "";
        toReplace = null;
        wantsFocus = true;
        List<Listing> found = new ArrayList<>();
        try (Stream<Path> listing = Files.list(next)) {
            listing.map(path -> new Listing(path, String.valueOf(path.getFileName()), Files.isDirectory(path)))
                    .filter(entry -> !entry.name().startsWith("."))
                    .filter(entry -> entry.isFolder() || ENDINGS.contains(InputFiles.extension(entry.path())))
                    .sorted(Comparator.comparing((Listing entry) -> !entry.isFolder())
                            .thenComparing(Listing::name, String.CASE_INSENSITIVE_ORDER))
                    .limit(MOST_ENTRIES)
                    .forEach(found::add);
        } catch (IOException | UncheckedIOException e) {
            trouble = next + " cannot be listed.";
        }
        if (next.getParent() != null) {
            found.add(0, new Listing(next.getParent(), "..", true));
        }
        folder = next;
        entries = found;
    }
}
