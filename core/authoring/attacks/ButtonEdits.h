#pragma once

#include "core/model/Project.h"

// A button exists for as long as a rule or a link names it.
namespace tiltyard::authoring {

/// Gives the table a rule that plays nothing, unless it has one for the button already or that is the attack button.
void addButton(AttackTable& table, const std::string& button);

/// Each goes through every rule, link and script. The script keys `attack` and `dodge` stay as they are.
void renameButton(Project& project, const std::string& from, const std::string& to);
void removeButton(Project& project, const std::string& button);

} // namespace tiltyard::authoring
