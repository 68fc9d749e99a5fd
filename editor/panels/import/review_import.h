// Puts the guesses of an import to the user, in the dialog for its kind of file.
#pragma once

#include "editor/document/document_file.h"

class QWidget;

namespace gloam {

class Document;

/// Changes `loaded` to what they choose. Returns false if they cancel. A file that needed no guesses shows no dialog.
bool reviewImport(QWidget& window, LoadedLevel& loaded);

/// For a file that could not be loaded. If it is a whole picture, other settings may trace it, so this gives what
/// reviewImport() needs to ask for them, with no level yet.
std::optional<LoadedLevel> untracedPicture(const std::string& path);

/// The name of the Tiled map that the level was imported from, with no folder; or nothing.
QString importedMapOf(const Level& level);

/// Refreshes the document from the Tiled map at `path`, as one undo step. Returns the warnings, or nothing if the user
/// cancels. Throws an Error, and changes nothing, if the result is refused.
std::optional<Warnings> refreshFromMap(QWidget& window, Document& document, const std::string& path);

} // namespace gloam
