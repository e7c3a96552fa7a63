#include "widgets/inspector/Candidates.h"

#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/model/Rig.h"
#include "core/model/View.h"
#include "widgets/document/Document.h"

#include <QCoreApplication>
#include <QFileDialog>

#include <algorithm>

namespace tiltyard {
namespace {

struct Candidates {
    Q_DECLARE_TR_FUNCTIONS(Candidates)
};

/// The model of the character, weapon or solid that `place` is in.
SharedModel modelAround(const Document& document, const Path& place) {
    const View root(document.project());
    const Path item = place.first(2);
    for (const Path& source : {item / "source", item / "shape" / "model"}) {
        if (const std::optional<View> name = root.find(source); name && name->kind() == Kind::String) {
            return document.models().find(name->string());
        }
    }
    return nullptr;
}

/// A character chooses among its own clips. An attack or guard may use any character's, and their names for them.
std::vector<std::string> clipsFor(const Document& document, const Path& place) {
    const Items<Character>& characters = document.project().characters;
    if (place.key(0) == "characters" && place.hasIndex(1)) {
        return Rig(characters[place.index(1)], document.models()).clipNames();
    }
    std::vector<std::string> names;
    const auto addClipsOf = [&](const Character& character) {
        std::ranges::copy(Rig(character, document.models()).clipNames(), std::back_inserter(names));
        std::ranges::transform(character.clips, std::back_inserter(names), &ClipAlias::name);
    };
    std::for_each(characters.begin(), characters.end(), addClipsOf);
    addClipsOf(mannequin());
    return names;
}

std::vector<std::string> namesFor(const Document& document, Refers refers, const Path& place) {
    if (const std::optional<Path> list = listFor(refers, place)) {
        return namesIn(document.project(), *list);
    }
    if (refers == Refers::Clip) {
        return clipsFor(document, place);
    }
    std::vector<std::string> names;
    if (refers == Refers::OwnName) {
        for (const Choice& role : choicesOf(ClipRole{})) {
            names.emplace_back(role.key);
        }
    } else if (const SharedModel model = modelAround(document, place)) {
        if (refers == Refers::Mesh) {
            return model->meshNames();
        }
        if (refers == Refers::Material) {
            std::ranges::transform(model->materials, std::back_inserter(names), &Material::name);
        } else {
            std::ranges::transform(model->skeleton.joints, std::back_inserter(names), &Joint::name);
        }
    }
    return names;
}

} // namespace

QStringList candidatesFor(const Document& document, Refers refers, const Path& place) {
    QStringList names;
    for (const std::string& name : namesFor(document, refers, place)) {
        names.append(toQt(name));
    }
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

std::optional<std::string> askForSource(QWidget* parent, const Document& document, Refers refers,
                                        const std::string& present) {
    const QString start =
        present.empty() || isBuiltIn(present) ? document.folder() : pathOnDisk(present, document.folder());
    QString chosen;
    if (refers == Refers::Folder) {
        chosen = QFileDialog::getExistingDirectory(parent, Candidates::tr("Choose a Folder"), start);
    } else if (refers == Refers::SoundFile) {
        chosen = QFileDialog::getOpenFileName(parent, Candidates::tr("Choose a Sound"), start,
                                              Candidates::tr("Sounds (%1)").arg(QLatin1String("*.wav")));
    } else {
        const QString patterns = QLatin1String("*.") + modelSuffixes().join(QLatin1String(" *."));
        chosen = QFileDialog::getOpenFileName(parent, Candidates::tr("Choose a Model"), start,
                                              Candidates::tr("Models (%1)").arg(patterns));
    }
    return chosen.isEmpty() ? std::nullopt : std::optional(document.sourceFor(chosen));
}

QString objectionToName(const Project& project, const Path& item, const QString& name) {
    if (name.isEmpty()) {
        return Candidates::tr("A name cannot be empty.");
    }
    const std::optional<View> named = View(project).find(item);
    if (named && named->name() != toStd(name) && freeName(project, item.parent(), toStd(name)) != toStd(name)) {
        return Candidates::tr("The name \"%1\" is taken.").arg(name);
    }
    return {};
}

} // namespace tiltyard
