#pragma once

#include "core/text/Result.h"

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace tiltyard::inline model {
class ClipFitter;
} // namespace tiltyard::inline model

namespace tiltyard::navigation {
class NavMeshSource;
} // namespace tiltyard::navigation

namespace tiltyard::inline animation {

struct Model;

using SharedModel = std::shared_ptr<const Model>;

/// The models of a project, each under its source as the project spells it. Copies share the models.
class ModelSet {
public:
    using Models = std::map<std::string, SharedModel, std::less<>>;
    using Errors = std::map<std::string, Error, std::less<>>;

    ModelSet() = default;

    /// The fitter must outlive the set and its copies.
    explicit ModelSet(const ClipFitter& fitter) : fitter_(&fitter) {}

    /// What fits one model's clips to another. Null in a bundle, whose clips are fitted already.
    const ClipFitter* fitter() const { return fitter_; }

    /// Where navigation meshes come from: the tools bake them, and a bundle holds them. With none, nobody is routed.
    const std::shared_ptr<const navigation::NavMeshSource>& navMeshSource() const { return navMeshSource_; }
    void setNavMeshSource(std::shared_ptr<const navigation::NavMeshSource> source) {
        navMeshSource_ = std::move(source);
    }

    /// Null if the source was not asked for or could not be loaded.
    SharedModel find(std::string_view source) const;

    /// Why the source could not be loaded, or null.
    const Error* errorOf(std::string_view source) const;

    /// Whether it has either the model or its load error.
    bool contains(std::string_view source) const { return models_.contains(source) || errors_.contains(source); }

    const Models& models() const { return models_; }
    const Errors& errors() const { return errors_; }

    /// Replaces any earlier model or error for `source`.
    void set(const std::string& source, const Result<SharedModel>& loaded);

    /// Forgets the model or error of `source`.
    void erase(const std::string& source);

    /// Equal sets hold the very same models.
    bool operator==(const ModelSet&) const = default;

private:
    Models models_;
    Errors errors_;
    const ClipFitter* fitter_ = nullptr;
    std::shared_ptr<const navigation::NavMeshSource> navMeshSource_;
};

} // namespace tiltyard::inline animation
