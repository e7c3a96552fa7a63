#include "core/io/import/collada/ColladaGeometry.h"

#include "core/io/import/collada/ColladaDocument.h"

#include <QList>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace tiltyard::io {
namespace {

/// The named parameters of a position or a normal count by their order, whatever they are called.
void nameAxes(pugi::xml_node root, const ElementsById& elements) {
    constexpr std::array<std::string_view, 3> axes{"X", "Y", "Z"};
    for (const pugi::xpath_node& input :
         root.select_nodes("library_geometries//input[@semantic = 'POSITION' or @semantic = 'NORMAL']")) {
        const pugi::xml_node source = elementAt(elements, input.node().attribute("source").value());
        const pugi::xpath_node_set names = source.select_nodes("technique_common/accessor/param/@name");
        const auto isAxis = [&](const pugi::xpath_node& name) {
            return std::ranges::count(axes, name.attribute().value()) > 0;
        };
        if (names.size() == axes.size() && !std::ranges::all_of(names, isAxis)) {
            for (std::size_t i = 0; i < axes.size(); ++i) {
                names[i].attribute().set_value(std::string(axes[i]).c_str());
            }
        }
    }
}

/// Assimp wants pairs of a joint and a weight, in that order.
void orderWeights(pugi::xml_node weights) {
    pugi::xml_attribute joint = weights.find_child_by_attribute("semantic", "JOINT").attribute("offset");
    pugi::xml_attribute weight = weights.find_child_by_attribute("semantic", "WEIGHT").attribute("offset");
    if (joint.as_int() != 1 || weight.as_int(-1) != 0) {
        return;
    }
    QList<QByteArray> indices = QByteArray(weights.child_value("v")).simplified().split(' ');
    for (qsizetype i = 0; i + 1 < indices.size(); i += 2) {
        indices.swapItemsAt(i, i + 1);
    }
    weights.child("v").text() = indices.join(' ').constData();
    joint = 0;
    weight = 1;
}

} // namespace

std::vector<Message> normaliseColladaGeometry(pugi::xml_node root) {
    std::vector<Message> warnings;
    for (const pugi::xpath_node& found : root.select_nodes("library_geometries/geometry[mesh/polygons/ph]")) {
        const pugi::xml_node geometry = found.node();
        warnings.push_back(say(TY_TEXT("Import", "Holes in polygons are filled, in \"%1\". Triangulate on export."),
                               std::string(geometry.attribute("name").as_string(geometry.attribute("id").value()))));
        for (const pugi::xpath_node& holed : geometry.select_nodes("mesh/polygons/ph")) {
            holed.parent().insert_copy_before(holed.node().child("p"), holed.node());
        }
        removeElements(geometry, "mesh/polygons/ph");
    }
    removeElements(root, "//mesh/*[@count = 0 or (@count and not(p))] | //skin/joints/input[@semantic != 'JOINT' and "
                         "@semantic != 'INV_BIND_MATRIX']");
    for (const pugi::xpath_node& array : root.select_nodes("//source/int_array")) {
        array.node().set_name("float_array");
    }
    for (const pugi::xpath_node& weights : root.select_nodes("//skin/vertex_weights")) {
        orderWeights(weights.node());
    }
    const ElementsById elements = elementsById(root);
    nameAxes(root, elements);
    for (const pugi::xpath_node& url :
         root.select_nodes("//node/instance_geometry/@url | //node/instance_controller/@url")) {
        if (elementAt(elements, url.attribute().value()).empty()) {
            warnings.push_back(say(
                TY_TEXT("Import", "The mesh \"%1\" is not in the file, and is left out. Export it again as one file."),
                std::string(url.attribute().value())));
            url.parent().parent().remove_child(url.parent());
        }
    }
    return warnings;
}

} // namespace tiltyard::io
