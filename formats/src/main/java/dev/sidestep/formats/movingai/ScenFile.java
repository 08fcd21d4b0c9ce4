package dev.sidestep.formats.movingai;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Numbers;
import dev.sidestep.formats.Spelling;
import dev.sidestep.formats.paths.Query;
import dev.sidestep.world.Grid;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A {@code .scen} file: trips between cell centres, all on one map. */
public final class ScenFile {
    private static final Pattern VERSION = Pattern.compile("version\\s+[01](\\.0+)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern CELL_NUMBER = Pattern.compile("\\d{1,9}");
    private static final List<String> NUMBERS = List.of("width", "height", "start x", "start y", "goal x", "goal y");

    /** The bucket and the map come before the numbers, and the length after them. */
    private static final int FIELDS = NUMBERS.size() + 3;

    /** The oldest files have no version line, and their rows lack the map's width and height. */
    private static final int SIZE_FIELDS = 2;

    private static final int UNSTATED = 0;

    private final Path file;
    private final Row first;
    private final List<Row> rows;

    private record Row(String mapPath, int width, int height, Query query, double length) {
        String mapName() {
            return mapPath.substring(mapPath.lastIndexOf('/') + 1);
        }

        boolean isOn(String name, int columns, int rows) {
            return mapName().equalsIgnoreCase(name) && (width == UNSTATED || width == columns && height == rows);
        }

        String map() {
            return describe(mapName(), width, height);
        }
    }

    private ScenFile(Path file, List<Row> rows) {
        this.file = file;
        this.first = rows.get(0);
        this.rows = rows;
    }

    public static boolean isScen(Path file) {
        return InputFiles.extension(file).equals("scen");
    }

    /** Counts without keeping the rows. */
    public static boolean hasMoreRowsThan(Path file, int most) {
        if (InputFiles.size(file) <= most) {
            return false;
        }
        try (BufferedReader in = InputFiles.reader(file)) {
            return in.lines()
                    .filter(line ->
                            !line.isBlank() && !VERSION.matcher(line.strip()).matches())
                    .skip(most)
                    .findAny()
                    .isPresent();
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        } catch (UncheckedIOException failure) {
            throw BadInputException.cannot("read", file, Objects.requireNonNull(failure.getCause()));
        }
    }

    public static ScenFile read(Path file) {
        List<Row> rows = new ArrayList<>();
        boolean started = false;
        boolean sized = true;
        int line = 0;
        for (String text : InputFiles.text(file).lines().map(String::strip).toList()) {
            line++;
            if (text.isEmpty()) {
                continue;
            }
            if (!started) {
                started = true;
                if (VERSION.matcher(text).matches()) {
                    sized = text.contains("1");
                    continue;
                }
                sized = givesSize(file, line, text);
            }
            Row row = row(file, line, text, sized);
            rows.add(row);
            Row first = rows.get(0);
            if (!row.isOn(first.mapName(), first.width(), first.height())) {
                throw BadInputException.at(
                        file, line, "this row is for " + row.map() + ", but the first is for " + first.map());
            }
        }
        if (rows.isEmpty()) {
            throw BadInputException.in(file, "the file has no rows");
        }
        return new ScenFile(file, rows);
    }

    public List<Query> queries() {
        return rows.stream().map(Row::query).toList();
    }

    /** The greatest length that the file gives for any of its first {@code count} trips. */
    public double longestOf(int count) {
        return rows.stream().limit(count).mapToDouble(Row::length).max().orElse(0);
    }

    /** Finds the map. The path in the rows is often stale, so its name is first looked for beside this file. */
    public Path map() {
        Path folder = file.resolveSibling(".");
        try (Stream<Path> siblings = Files.list(folder)) {
            Stream<Path> inAnyCase = siblings.map(Path::getFileName)
                    .filter(name -> name.toString().equalsIgnoreCase(first.mapName()))
                    .sorted()
                    .map(file::resolveSibling);
            Stream<Path> named = Stream.of(file.resolveSibling(first.mapName()), file.resolveSibling(first.mapPath()));
            return Stream.concat(named, inAnyCase)
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElseThrow(this::missingMap);
        } catch (IOException failure) {
            throw BadInputException.cannot("read", folder, failure);
        } catch (InvalidPathException unusable) {
            throw missingMap();
        }
    }

    /** Refuses a map other than the one that the rows name. */
    public void requireFits(Path map, Grid grid) {
        String name = String.valueOf(map.getFileName());
        if (!first.isOn(name, grid.columns(), grid.rows())) {
            throw BadInputException.at(
                    file,
                    first.query().line(),
                    "this row is for " + first.map() + ", not for " + describe(name, grid.columns(), grid.rows()));
        }
        for (Query trip : queries()) {
            if (Math.max(trip.fromX(), trip.toX()) > grid.columns()
                    || Math.max(trip.fromY(), trip.toY()) > grid.rows()) {
                throw BadInputException.at(
                        file,
                        trip.line(),
                        "this trip has an end outside " + describe(name, grid.columns(), grid.rows()));
            }
        }
    }

    private BadInputException missingMap() {
        return BadInputException.at(
                file,
                first.query().line(),
                "the map " + Spelling.quote(first.mapName()) + " is missing; put it beside this file");
    }

    private static String describe(String name, int width, int height) {
        return Spelling.quote(name) + (width == UNSTATED ? "" : " (" + width + " x " + height + ")");
    }

    /** Which kind of row a file starts with that has no version line. */
    private static boolean givesSize(Path file, int line, String text) {
        String[] fields = SPACE.split(text, -1);
        if (fields.length < FIELDS - SIZE_FIELDS
                || !CELL_NUMBER.matcher(fields[0]).matches()) {
            throw BadInputException.at(
                    file,
                    line,
                    "found " + Spelling.quote(text) + " where a .scen file has \"version 1\" or its first row");
        }
        return fields.length >= FIELDS
                && CELL_NUMBER.matcher(fields[fields.length - NUMBERS.size()]).matches();
    }

    private static Row row(Path file, int line, String text, boolean sized) {
        String[] fields = SPACE.split(text, -1);
        int skipped = sized ? 0 : SIZE_FIELDS;
        if (fields.length < FIELDS - skipped) {
            throw BadInputException.at(
                    file,
                    line,
                    "this row has " + fields.length + " fields; it needs bucket, map, "
                            + String.join(", ", NUMBERS.subList(skipped, NUMBERS.size())) + " and length");
        }
        // The map's path may hold spaces, so the numbers are counted from the end.
        int firstNumber = fields.length - 1 - NUMBERS.size();
        int[] numbers = new int[NUMBERS.size()];
        for (int i = skipped; i < numbers.length; i++) {
            String field = fields[firstNumber + i];
            if (!CELL_NUMBER.matcher(field).matches()) {
                throw BadInputException.at(
                        file,
                        line,
                        NUMBERS.get(i) + " is " + Spelling.quote(field) + "; it must be a whole number, 0 or more");
            }
            numbers[i] = Integer.parseInt(field);
            if (sized && i >= 2 && numbers[i] >= numbers[i % 2]) {
                throw BadInputException.at(
                        file,
                        line,
                        NUMBERS.get(i) + " is " + field + ", outside a map of " + NUMBERS.get(i % 2) + " "
                                + Numbers.grouped(numbers[i % 2]));
            }
        }
        String map = String.join(" ", Arrays.copyOfRange(fields, 1, firstNumber + skipped))
                .replace('\\', '/');
        Query query = new Query(numbers[2] + 0.5, numbers[3] + 0.5, numbers[4] + 0.5, numbers[5] + 0.5, line);
        String length = fields[fields.length - 1].replace(',', '.');
        if (!Numbers.isDecimal(length)) {
            throw BadInputException.at(file, line, "length is " + Spelling.quote(length) + "; it must be a number");
        }
        return new Row(map, numbers[0], numbers[1], query, Double.parseDouble(length));
    }
}
