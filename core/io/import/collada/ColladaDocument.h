#pragma once

#include <QByteArray>

#include <pugixml.hpp>

#include <map>
#include <string>
#include <string_view>

namespace tiltyard::io {

/// The text in UTF-8, if it is not that already and its XML declaration names its encoding.
QByteArray withDeclaredEncodingRead(const QByteArray& text);

/// Parses a Collada file, and puts it into the one spelling that Assimp reads rightly: no spare white space, every
/// default written out, and a name of its own for each node.
pugi::xml_document readColladaDocument(const QByteArray& text);

QByteArray textOfCollada(const pugi::xml_document& document);

using ElementsById = std::map<std::string, pugi::xml_node, std::less<>>;

/// By id, and by `#id` as a URL gives it.
ElementsById elementsById(pugi::xml_node root);

/// Empty if there is none.
pugi::xml_node elementAt(const ElementsById& elements, std::string_view id);

/// Removes the elements that an XPath finds. None of them may lie inside another.
void removeElements(pugi::xml_node from, const char* path);

} // namespace tiltyard::io
