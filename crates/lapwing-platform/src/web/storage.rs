//! Saves, which the page keeps in IndexedDB.

use lapwing_core::{Event, Storage, StorageError, StoredFiles};
use wasm_bindgen::prelude::*;

use super::running::Running;

/// Notes a call's arguments, for the page to make it.
struct Call(Vec<String>);

impl Storage for Call {
    fn read_all(&mut self, folder: &str) -> Result<StoredFiles, StorageError> {
        self.0.push(folder.into());
        Ok(StoredFiles::new())
    }

    fn write(&mut self, folder: &str, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.0.extend([folder.into(), name.into(), String::from_utf8_lossy(bytes).into()]);
        Ok(())
    }

    fn remove(&mut self, folder: &str, name: &str) -> Result<(), StorageError> {
        self.0.extend([folder.into(), name.into()]);
        Ok(())
    }
}

#[wasm_bindgen]
impl Running {
    /// A folder to read; a folder and a name to remove; those and a text to write; or nothing.
    #[wasm_bindgen(js_name = storageRequest)]
    pub fn storage_request(&mut self) -> Vec<String> {
        let mut call = Call(Vec::new());
        self.game.storage_request().map(|request| request.run(&mut call));
        call.0
    }

    /// The request is done. `read` has a name and then a text for each file.
    pub fn stored(&mut self, read: Vec<String>) {
        let mut files = StoredFiles::new();
        files.extend(read.as_chunks().0.iter().map(|[name, text]| (name.clone(), text.as_bytes().to_vec())));
        self.game.send(Event::Stored(Ok(files)));
    }

    #[wasm_bindgen(js_name = notStored)]
    pub fn not_stored(&mut self, full: bool, cause: String) {
        self.game.send(Event::Stored(Err(if full {
            StorageError::Full
        } else {
            StorageError::Blocked(cause)
        })));
    }
}
