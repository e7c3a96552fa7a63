#pragma once

#include "core/exchange/Export.h"
#include "core/exchange/resolved/GameTables.h"

// Godot's text formats, in the spelling of version 3 or 4. Its space and units are ours.
namespace tiltyard::exchange {

std::string godotReal(double value);
std::string godotVector(const Vec3& value);
std::string godotString(std::string_view text);

/// A value of any column but rows.
std::string godotValue(const GameColumn& column, const codec::Json& value);

/// `name` is taken in a node, and `resource_name` in a resource.
std::string godotProperty(const GameColumn& column);

/// A script with a typed, exported variable for each of the members of `type`.
ExportFile godotScript(const GameColumn& type, std::string_view base, int version);

/// A `.tres` or `.tscn` file as it is built. Its scripts lie beside it, so the folder may go anywhere in a project.
class GodotFile {
public:
    explicit GodotFile(int version) : version_(version) {}

    int version() const { return version_; }

    /// Each gives the text that refers to it. A path is relative to the file.
    std::string external(std::string_view type, const std::string& path);
    std::string script(const GameColumn& type);
    std::string subResource(std::string_view type, const std::string& properties);

    /// `heading` is such as `gd_scene`.
    std::string text(std::string_view heading, const std::string& body) const;

private:
    std::string id(std::size_t number) const;

    int version_;
    std::vector<std::pair<std::string, std::string>> externals_; ///< Each a type and a path.
    std::string subResources_;
    std::size_t subResourceCount_ = 0;
};

} // namespace tiltyard::exchange
