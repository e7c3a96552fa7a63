#include "core/gltf/GlbBuilder.h"

namespace tiltyard::gltf {

GlbBuilder::GlbBuilder() {
    json["asset"] = {{"version", "2.0"}, {"generator", "Tiltyard"}};
    json["scene"] = 0;
    json["scenes"][0] = nlohmann::json::object();
}

std::size_t GlbBuilder::add(const char* list, nlohmann::json entry) {
    json[list].push_back(std::move(entry));
    return json[list].size() - 1;
}

std::size_t GlbBuilder::addView(std::string_view data) {
    const std::size_t start = binary_.size();
    binary_ += data;
    binary_.resize((binary_.size() + 3) / 4 * 4);
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", start}, {"byteLength", data.size()}});
}

void GlbBuilder::useExtension(const std::string& name, bool required) {
    const auto addOnce = [&](nlohmann::json& names) {
        if (std::count(names.begin(), names.end(), nlohmann::json(name)) == 0) {
            names.push_back(name);
        }
    };
    addOnce(json["extensionsUsed"]);
    if (required) {
        addOnce(json["extensionsRequired"]);
    }
}

std::string GlbBuilder::bytes() {
    if (!binary_.empty()) {
        json["buffers"][0]["byteLength"] = binary_.size();
    }
    std::string text = json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) {
        return std::string{static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
                           static_cast<char>(value >> 24)};
    };
    const std::string chunks =
        word(text.size()) + "JSON" + text + (binary_.empty() ? "" : word(binary_.size()) + "BIN" + '\0' + binary_);
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

} // namespace tiltyard::gltf
