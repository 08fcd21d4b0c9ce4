package dev.sidestep.formats.internal;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names the formats that people bring and no reader takes. It is asked only about a file that could not be read. */
public final class ForeignFormats {
    /** How a message lists what is read. */
    public static final String MAPS = ".map, .wad, .obj, .wkt, a ROS .yaml, Tiled's .tmx, .tmj or .json, .ldtk,"
            + " or a PNG, Netpbm, BMP, GIF, JPEG or TIFF picture";

    private static final int HEAD_BYTES = 2048;
    private static final String DRAW = "export it as a PNG picture, or its ground as .wkt";
    private static final String PAINT = "save it as a PNG picture";
    private static final String MODEL = "export it as .obj";
    private static final String SURVEY = "export its ground as .wkt, in metres";
    private static final String SCAN = "make an occupancy map of it, with a ROS .yaml";
    private static final String UNPACK = "unpack it first";

    /** The signature is a pattern for the file's first bytes. */
    private record Foreign(String name, String extensions, @Nullable String signature, String cure) {}

    private static final List<Foreign> KNOWN = List.of(
            new Foreign("a DXF drawing", "dxf", "AutoCAD Binary DXF|\\s*(999\\s.*?)?0\\s+SECTION\\s", DRAW),
            new Foreign("a DWG drawing", "dwg", "AC10\\d\\d", DRAW),
            new Foreign("an SVG drawing", "svg svgz", "(\\xef\\xbb\\xbf)?\\s*(<.*)?<svg\\b", DRAW),
            new Foreign("a PDF document", "pdf", "%PDF-", DRAW),
            new Foreign("a PostScript drawing", "ps eps ai", "%!PS", DRAW),
            new Foreign("a WebP picture", "webp", "RIFF....WEBP", PAINT),
            new Foreign("a HEIF or AVIF picture", "heic heif avif", "....ftyp(hei|avi|mif)", PAINT),
            new Foreign("a BigTIFF picture", "btf", "II\\+\\x00|MM\\x00\\+", PAINT),
            new Foreign("a Photoshop picture", "psd", "8BPS", PAINT),
            new Foreign("a GIMP picture", "xcf", "gimp xcf", PAINT),
            new Foreign("a TGA picture", "tga", null, PAINT),
            new Foreign("an IFC or STEP model", "ifc step stp", "ISO-10303-21", MODEL),
            new Foreign("a glTF model", "gltf glb", "glTF", MODEL),
            new Foreign("an FBX model", "fbx", "Kaydara FBX|; FBX", MODEL),
            new Foreign("an STL model", "stl", "solid\\b.*facet normal", MODEL),
            new Foreign("a PLY model", "ply", "ply\\s+format", MODEL),
            new Foreign("a COLLADA model", "dae", null, MODEL),
            new Foreign("a Blender file", "blend", "BLENDER", MODEL),
            new Foreign("a USD scene", "usd usda usdc usdz", null, MODEL),
            new Foreign("a Gazebo or URDF model", "sdf urdf", null, MODEL),
            new Foreign("a Unity or Godot scene", "unity tscn", null, MODEL),
            new Foreign(
                    "a Quake or Source level",
                    "bsp vmf",
                    "[IV]BSP|(//[^\\n]*\\s*+){0,9}\\{\\s*\"(classname|mapversion)\" ",
                    MODEL),
            new Foreign("a Quake or Half-Life texture WAD", "", "WAD[23]", "only Doom's WADs hold levels"),
            new Foreign("GeoJSON", "geojson", "\\s*\\{\\s*\"type\"\\s*:\\s*\"Feature", SURVEY),
            new Foreign("a GIS file", "shp gpkg kml kmz gml wkb", null, SURVEY),
            new Foreign("OpenStreetMap data", "osm pbf", null, SURVEY),
            new Foreign("a point cloud", "pcd las laz e57", null, SCAN),
            new Foreign("a ROS bag", "bag db3 mcap", null, SCAN),
            new Foreign("a SLAM state or an OctoMap", "pbstream posegraph bt ot", null, SCAN),
            new Foreign("a Tiled tileset or template", "tsx tsj tx tj", null, "give the map that uses it"),
            new Foreign("a spreadsheet", "xlsx xls ods numbers", null, "save queries as CSV"),
            new Foreign("TOML", "toml", null, "write a scenario in JSON or YAML"),
            new Foreign("a ZIP archive", "zip pk3", "PK\\x03\\x04", UNPACK),
            new Foreign(
                    "a compressed file", "gz tgz bz2 xz zst 7z pk7 rar", "\\x1f\\x8b|\\xfd7zXZ|7z\\xbc\\xaf", UNPACK),
            new Foreign("a Git LFS pointer", "", "version https://git-lfs", "fetch the real file with git lfs pull"));

    private ForeignFormats() {}

    /** Throws if the file's name or else its content shows such a format. */
    public static void refuse(Path file, byte[] content) {
        refuseByName(file);
        refuseByContent(file, content);
    }

    public static void refuseByName(Path file) {
        String extension = InputFiles.extension(file);
        for (Foreign format : KNOWN) {
            if (!extension.isEmpty() && List.of(format.extensions().split(" ")).contains(extension)) {
                throw refusal(file, format);
            }
        }
    }

    /** For a file whose bytes are not at hand. A pipe cannot be read again, so it passes. */
    public static void refuseByContent(Path file) {
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                refuseByContent(file, in.readNBytes(HEAD_BYTES));
            } catch (IOException failure) {
                throw BadInputException.cannot("read", file, failure);
            }
        }
    }

    public static void refuseByContent(Path file, byte[] content) {
        String head = new String(content, 0, Math.min(content.length, HEAD_BYTES), StandardCharsets.ISO_8859_1);
        for (Foreign format : KNOWN) {
            if (format.signature() != null
                    && Pattern.compile(format.signature(), Pattern.DOTALL)
                            .matcher(head)
                            .lookingAt()) {
                throw refusal(file, format);
            }
        }
    }

    private static BadInputException refusal(Path file, Foreign format) {
        return BadInputException.in(file, "this is " + format.name() + ", which is not read; " + format.cure());
    }
}
