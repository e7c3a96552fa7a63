#pragma once

#include "core/io/Armoury.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"

namespace tiltyard::test {

/// A fighter who swings at a dummy at 0.2 s, and a ball that falls 4.905 m into a pool, which takes it 1 s.
inline Project previewProject() {
    Project project;
    const std::string sword = io::addArmouryWeapon(project, "sword");
    project.solids.add({"floor", BoxShape{{40, 1, 40}}, {0, -0.5, 0}});
    project.volumes.add({.name = "pool", .shape = BoxShape{{6, 1, 6}}, .position = {8, 0.5, 0}, .water = true});
    Scenario& scenario = project.scenarios.add({.name = "yard", .duration = 3});
    scenario.actors.add({.name = "red", .weapon = sword, .script = {{.at = 0.2, .attack = true}}});
    scenario.actors.add({.name = "post", .kind = ActorKind::Dummy, .position = {0, 0, 1.2}});
    scenario.actors.add({.name = "ball", .kind = ActorKind::Prop, .position = {8, 5.885, 0}});
    return project;
}

/// The base of a suite whose every test starts on a fresh preview of `previewProject()`.
class PreviewFixture : public QObject {
    Q_OBJECT

protected:
    document::Document& document() const { return *document_; }
    scene::Preview& preview() const { return *preview_; }

protected slots:
    void init() {
        document_ = std::make_unique<document::Document>(previewProject());
        document_->waitForValidation();
        preview_ = std::make_unique<scene::Preview>(*document_);
    }

    void cleanup() { preview_.reset(); }

private:
    std::unique_ptr<document::Document> document_;
    std::unique_ptr<scene::Preview> preview_;
};

} // namespace tiltyard::test
