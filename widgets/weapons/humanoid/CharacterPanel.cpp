#include "widgets/weapons/humanoid/CharacterPanel.h"

#include "core/io/QtText.h"
#include "widgets/document/Document.h"

#include <QHideEvent>
#include <QTimer>

namespace tiltyard::weapons {

CharacterPanel::CharacterPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel, const QString& name,
                               CharacterView view)
    : WeaponPanel(hostEditor, weaponsModel, name), view_(view) {}

void CharacterPanel::showView() {
    viewModel.set(&WeaponViewOptions::characterView, view_);
    if (viewModel.character() && !viewModel.isEditingCharacter()) {
        viewModel.document().select(viewModel.characterPath());
    }
}

// Both are deferred, since panels are shown and hidden in passing while a layout is restored or the window closes.
void CharacterPanel::showEvent(QShowEvent* event) {
    WeaponPanel::showEvent(event);
    QTimer::singleShot(0, this, [this] {
        if (isVisible()) {
            showView();
        }
    });
}

void CharacterPanel::hideEvent(QHideEvent* /*event*/) {
    QTimer::singleShot(0, this, [this] {
        if (!isVisible() && viewModel.options().characterView == view_) {
            viewModel.set(&WeaponViewOptions::characterView, CharacterView::Body);
        }
    });
}

QString CharacterPanel::refresh() {
    if (!viewModel.character()) {
        return tr("Import a humanoid character. It can play the clips of any other.");
    }
    if (!viewModel.rig().hasModel()) {
        const Error* error = viewModel.document().models().errorOf(viewModel.character()->source);
        return error ? io::translated(*error) : tr("Loading the model…");
    }
    refreshCharacter();
    return {};
}

} // namespace tiltyard::weapons
