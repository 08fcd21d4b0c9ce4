package dev.sidestep.formats.maps;

import dev.sidestep.formats.BadInputException;
import dev.sidestep.formats.InputFiles;
import dev.sidestep.formats.Spelling;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element that knows its line, which one of a DOM does not. */
record XmlElement(String name, int line, Map<String, String> attributes, List<XmlElement> children, String text) {
    private static final String DEEPEST_NESTING = "64";

    /** The file's root. A DOCTYPE is allowed, but nothing that it names is opened. */
    static XmlElement read(Path file) {
        Tree tree = new Tree();
        try (Reader in = InputFiles.reader(file)) {
            parser().parse(new InputSource(in), tree);
        } catch (SAXException fault) {
            throw BadInputException.at(
                    file,
                    fault instanceof SAXParseException placed ? placed.getLineNumber() : 0,
                    "broken XML: " + Spelling.printable(String.valueOf(fault.getMessage())));
        } catch (IOException failure) {
            throw BadInputException.cannot("read", file, failure);
        }
        return tree.roots.get(0);
    }

    private static SAXParser parser() {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("jdk.xml.maxElementDepth", DEEPEST_NESTING);
            return parser;
        } catch (ParserConfigurationException | SAXException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private record Open(int line, Map<String, String> attributes, List<XmlElement> children, StringBuilder text) {}

    private static final class Tree extends DefaultHandler {
        private final List<XmlElement> roots = new ArrayList<>();
        private final Deque<Open> open = new ArrayDeque<>();
        private @Nullable Locator locator;

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes given) {
            Map<String, String> attributes = new HashMap<>();
            for (int i = 0; i < given.getLength(); i++) {
                attributes.put(given.getQName(i), given.getValue(i));
            }
            int line = locator == null ? 0 : locator.getLineNumber();
            open.push(new Open(line, Map.copyOf(attributes), new ArrayList<>(), new StringBuilder()));
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            open.element().text().append(characters, start, length);
        }

        @Override
        public void skippedEntity(String name) throws SAXException {
            throw new SAXParseException("the external entity " + Spelling.quote(name) + " is not loaded", locator);
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            Open done = open.pop();
            String text = done.text().toString().strip();
            (open.isEmpty() ? roots : open.element().children())
                    .add(new XmlElement(name, done.line(), done.attributes(), List.copyOf(done.children()), text));
        }
    }
}
