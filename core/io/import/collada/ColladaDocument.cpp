#include "core/io/import/collada/ColladaDocument.h"

#include "core/io/import/ModelBuilding.h"
#include "core/io/import/UniqueNames.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <string_view>
#include <utility>

namespace tiltyard::io {
namespace {

/// Comments and CDATA sections split an element's text into pieces, which become one.
void tidyElement(pugi::xml_node element, int depth) {
    checkNodeLimits(0, depth);
    if (const std::string name = element.name(); name.find(':') != std::string::npos) {
        element.set_name(name.substr(name.find(':') + 1).c_str());
    }
    for (pugi::xml_attribute attribute : element.attributes()) {
        if (std::string_view(attribute.name()) != "name") {
            attribute.set_value(QByteArray(attribute.value()).trimmed().constData());
        }
    }
    QByteArray text;
    for (pugi::xml_node next = element.first_child(); !next.empty();) {
        const pugi::xml_node child = std::exchange(next, next.next_sibling());
        if (child.type() == pugi::node_element) {
            tidyElement(child, depth + 1);
        } else {
            text += child.value();
            element.remove_child(child);
        }
    }
    if (const QByteArray tidy = std::move(text).trimmed(); !tidy.isEmpty()) {
        element.text().set(tidy.constData());
    }
}

void setDefault(pugi::xml_node element, const char* attribute, const char* value) {
    if (element.attribute(attribute).empty()) {
        element.append_attribute(attribute) = value;
    }
}

/// Names are what the artist sees, but a node need not have one. Then all go by their ids.
void nameColladaNodes(pugi::xml_node root) {
    const bool allNamed = !root.select_node("//node[not(@name)]");
    pugi::xpath_node_set nodes = root.select_nodes("//node");
    nodes.sort();
    UniqueNames names;
    int index = 0;
    for (const pugi::xpath_node& found : nodes) {
        const pugi::xml_node node = found.node();
        std::string name = "node" + std::to_string(++index);
        for (const char* attribute : {"name", "sid", allNamed ? "name" : "id"}) {
            name = *node.attribute(attribute).value() == '\0' ? name : node.attribute(attribute).value();
        }
        setDefault(node, "name", "");
        node.attribute("name") = names.take(name).c_str();
    }
    for (const pugi::xpath_node& scene : root.select_nodes("//visual_scene[@id]")) {
        if (!allNamed) {
            scene.node().attribute("name") = scene.node().attribute("id").value();
        }
    }
}

/// A URL may spell an id with percent signs.
void decodeUrls(pugi::xml_node root) {
    const ElementsById elements = elementsById(root);
    const auto decoded = [&](const char* url) {
        return elementAt(elements, url).empty() ? QByteArray::fromPercentEncoding(url) : QByteArray(url);
    };
    for (const pugi::xpath_node& url :
         root.select_nodes("//@*[starts-with(., '#') and contains(., '%') and name() != 'name']")) {
        url.attribute().set_value(decoded(url.attribute().value()).constData());
    }
    for (const pugi::xpath_node& url : root.select_nodes("//skeleton[contains(., '%')]")) {
        url.node().text() = decoded(url.node().child_value()).constData();
    }
}

void writeOutDefaults(pugi::xml_node root) {
    for (const pugi::xpath_node& skin : root.select_nodes("//skin[not(bind_shape_matrix)]")) {
        skin.node().prepend_child("bind_shape_matrix").text() = "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1";
    }
    for (const pugi::xpath_node& unit : root.select_nodes("asset/unit")) {
        setDefault(unit.node(), "meter", "1");
    }
    for (const pugi::xpath_node& colour : root.select_nodes("library_effects//color")) {
        if (const QByteArray text = QByteArray(colour.node().child_value()).simplified(); text.count(' ') == 2) {
            colour.node().text() = (text + " 1").constData();
        }
    }
    // A component of a transform may be given by its number.
    for (const pugi::xpath_node& channel : root.select_nodes("//channel[not(contains(@target, ')('))]")) {
        QByteArray target = channel.node().attribute("target").value();
        target.replace("(0)", ".X").replace("(1)", ".Y").replace("(2)", ".Z").replace("(3)", ".ANGLE");
        channel.node().attribute("target") = target.constData();
    }
    const pugi::xml_node scene = root.child("library_visual_scenes").child("visual_scene");
    if (!scene.empty() && root.child("scene").child("instance_visual_scene").empty()) {
        setDefault(scene, "id", "scene");
        root.remove_child("scene");
        root.append_child("scene").append_child("instance_visual_scene").append_attribute("url") =
            ('#' + std::string(scene.attribute("id").value())).c_str();
    }
}

} // namespace

ElementsById elementsById(pugi::xml_node root) {
    ElementsById elements;
    for (const pugi::xpath_node& found : root.select_nodes("//*[@id]")) {
        const std::string id = found.node().attribute("id").value();
        elements[id] = elements['#' + id] = found.node();
    }
    return elements;
}

pugi::xml_node elementAt(const ElementsById& elements, std::string_view id) {
    const auto found = elements.find(id);
    return found == elements.end() ? pugi::xml_node() : found->second;
}

void removeElements(pugi::xml_node from, const char* path) {
    for (const pugi::xpath_node& found : from.select_nodes(path)) {
        found.parent().remove_child(found.node());
    }
}

QByteArray withDeclaredEncodingRead(const QByteArray& text) {
    static const QRegularExpression declaration(R"(^<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+))");
    const QByteArray name = declaration.match(QString::fromLatin1(text.left(200))).captured(1).toLatin1();
    if (name.isEmpty() || text.isValidUtf8()) {
        return text;
    }
    QStringDecoder decoder(name.constData());
    const QString decoded = decoder.isValid() ? QString(decoder.decode(text)) : QString();
    return decoder.isValid() && !decoder.hasError() ? decoded.toUtf8() : text;
}

pugi::xml_document readColladaDocument(const QByteArray& text) {
    pugi::xml_document document;
    const std::string utf8 = nameInUtf8({text.begin(), text.end()});
    const pugi::xml_parse_result parsed = document.load_buffer(
        utf8.data(), utf8.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (!parsed) {
        const auto lines =
            std::ranges::count(std::string_view(utf8).substr(0, static_cast<std::size_t>(parsed.offset)), '\n');
        throw ImportError{say(TY_TEXT("Import", "Its XML is broken or cut short. Export or copy it again.")),
                          say(TY_TEXT("Import", "line %1"), Number{static_cast<double>(lines + 1), 0})};
    }
    const pugi::xml_node root = document.document_element();
    tidyElement(root, 0);
    if (const std::string version = root.attribute("version").value(); !version.empty() && version < "1.4") {
        throw ImportError{say(
            TY_TEXT(
                "Import",
                "It is Collada %1, which is too old to be read. Export it again as Collada 1.4 or later, or as glTF."),
            version)};
    }
    removeElements(root, "library_cameras | library_lights | //instance_camera | //instance_light");
    decodeUrls(root);
    writeOutDefaults(root);
    nameColladaNodes(root);
    return document;
}

QByteArray textOfCollada(const pugi::xml_document& document) {
    struct Writer : pugi::xml_writer {
        void write(const void* data, std::size_t size) override {
            bytes.append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        }
        QByteArray bytes;
    } writer;
    document.save(writer, "", pugi::format_raw);
    return writer.bytes;
}

} // namespace tiltyard::io
