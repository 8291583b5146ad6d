package dev.reflag.messaging.sbom;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.exc.WstxEOFException;
import com.ctc.wstx.exc.WstxLazyException;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.reflag.domain.Allowance;
import dev.reflag.domain.Refusal;
import dev.reflag.domain.sbom.DependencyGraph;
import dev.reflag.messaging.internal.Excerpt;
import dev.reflag.messaging.internal.JsonCursor;
import java.io.Reader;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyReader;

/** Reads a CycloneDX XML document of any version: elements are known by their local names. */
final class CycloneDxXml {
    private static final int MAX_TEXT_LENGTH = 1_000_000;
    private static final int MAX_NAMES = 10_000;
    private static final int MAX_NAME_LENGTH = 1_000;
    private static final XMLInputFactory FACTORY = factory();

    private final XMLStreamReader xml;
    private final SbomDraft draft;

    private final Allowance oneEvent;
    private final Set<String> names = new HashSet<>();

    private CycloneDxXml(XMLStreamReader xml, SbomDraft draft, Allowance oneEvent) {
        this.oneEvent = oneEvent;
        this.xml = xml;
        this.draft = draft;
    }

    static void read(Reader text, SbomDraft draft) {
        Allowance oneEvent = new Allowance(32 * Allowance.MEGABYTE, "a tag or text in the SBOM");
        Reader metered = new ProxyReader(text) {
            @Override
            protected void afterRead(int count) {
                oneEvent.spend(count);
            }
        };
        try {
            XMLStreamReader xml = FACTORY.createXMLStreamReader(metered);
            try {
                new CycloneDxXml(xml, draft, oneEvent).readDocument();
            } finally {
                xml.close();
            }
        } catch (XMLStreamException failure) {
            throw refusal(failure);
        } catch (WstxLazyException failure) {
            throw refusal((XMLStreamException) Objects.requireNonNull(failure.getCause()));
        }
    }

    private static Refusal refusal(XMLStreamException failure) {
        String place = failure.getLocation() == null
                ? ""
                : " at line " + failure.getLocation().getLineNumber();
        String cause = failure instanceof WstxEOFException
                ? "the XML is cut off (truncated)"
                : "malformed XML: "
                        + Excerpt.line(
                                String.valueOf(failure.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse(""),
                                200);
        return Refusal.invalid("the SBOM cannot be read" + place + ": " + cause);
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, JsonCursor.MAX_DEPTH);
        return factory;
    }

    private void readDocument() throws XMLStreamException {
        nextChild();
        if (!xml.getLocalName().equals("bom")) {
            throw Refusal.invalid("this XML is not an SBOM: its root element is " + Excerpt.quoted(xml.getLocalName())
                    + "; " + StandardSbomReader.FORMATS);
        }
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "metadata" -> readMetadata();
                case "components" -> readComponents();
                case "dependencies" -> readDependencies(DependencyGraph.NO_NODE);
                default -> skip();
            }
        }
        // The parser refuses a second document only when it gets there.
        while (xml.hasNext()) {
            next();
        }
    }

    private void readMetadata() throws XMLStreamException {
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "component" -> draft.setRoot(readComponent());
                case "properties" -> readProperties(draft::addProperty);
                default -> skip();
            }
        }
    }

    private void readComponents() throws XMLStreamException {
        while (nextChild()) {
            if (xml.getLocalName().equals("component")) {
                draft.add(readComponent());
            } else {
                skip();
            }
        }
    }

    private Component readComponent() throws XMLStreamException {
        Component component = new Component();
        component.ref = attribute("bom-ref");
        component.kind = attribute("type");
        String namespace = xml.getNamespaceURI();
        while (nextChild()) {
            // An extension's <x:version> is not the component's.
            switch (Objects.equals(namespace, xml.getNamespaceURI()) ? xml.getLocalName() : "") {
                case "group" -> component.group = text();
                case "name" -> component.name = text();
                case "version" -> component.version = text();
                case "purl" -> component.addPurl(text());
                case "licenses" -> readLicenses(component);
                case "properties" -> readProperties(component::addProperty);
                case "components" -> readComponents();
                default -> skip();
            }
        }
        return component;
    }

    private void readLicenses(Component component) throws XMLStreamException {
        while (nextChild()) {
            switch (xml.getLocalName()) {
                case "license" -> readLicenses(component);
                case "id", "name", "expression" -> component.addLicense(text());
                case "expression-detailed" -> {
                    component.addLicense(attribute("expression"));
                    skip();
                }
                default -> skip();
            }
        }
    }

    private void readProperties(BiConsumer<String, String> properties) throws XMLStreamException {
        while (nextChild()) {
            properties.accept(attribute("name"), text());
        }
    }

    private void readDependencies(int parent) throws XMLStreamException {
        while (nextChild()) {
            if (xml.getLocalName().equals("dependency")) {
                int node = draft.graph().target(attribute("ref"));
                draft.graph().addEdge(parent, node);
                readDependencies(node);
            } else {
                skip();
            }
        }
    }

    /** Moves to the next child element; false at the end of the present one. */
    private boolean nextChild() throws XMLStreamException {
        while (true) {
            int event = next();
            if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                return event == XMLStreamConstants.START_ELEMENT;
            }
        }
    }

    /** The parser keeps a whole tag in memory, and every name that it has ever seen. */
    private int next() throws XMLStreamException {
        int event = xml.next();
        // The parser hands a long text over in pieces.
        if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
            oneEvent.renew();
        }
        if (event == XMLStreamConstants.START_ELEMENT) {
            noteName(xml.getLocalName());
            for (int i = 0; i < xml.getAttributeCount(); i++) {
                noteName(xml.getAttributeLocalName(i));
            }
            for (int i = 0; i < xml.getNamespaceCount(); i++) {
                noteName(String.valueOf(xml.getNamespacePrefix(i)));
            }
        } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
            noteName(xml.getPITarget());
        }
        return event;
    }

    private void noteName(String name) {
        if (names.add(name) && (names.size() > MAX_NAMES || name.length() > MAX_NAME_LENGTH)) {
            throw Refusal.tooLarge("the XML is past the limit of " + MAX_NAMES + " distinct names of " + MAX_NAME_LENGTH
                    + " characters");
        }
    }

    private void skip() throws XMLStreamException {
        while (nextChild()) {
            skip();
        }
    }

    private String attribute(String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }

    private String text() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                skip();
            } else if (event != XMLStreamConstants.COMMENT && xml.hasText() && text.length() < MAX_TEXT_LENGTH) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
        return text.toString().strip();
    }
}
