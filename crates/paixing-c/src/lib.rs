//! The C library: any question as JSON, in the protocol of `paixing serve`.
#![expect(unsafe_code, reason = "C passes raw pointers")]

use std::{
    ffi::{CStr, CString, c_char},
    path::Path,
    ptr,
};

use paixing::Lang;
use paixing_api::{
    Error, ErrorObject, Watch, decode,
    doudizhu::{read_network, set_network},
    reply, write_json,
};

/// Answers a request such as {"ask":"doudizhu.split","hand":"333BR"}, which is UTF-8 JSON.
///
/// The reply is {"id":null,"answer":{...}} or {"id":null,"error":{"code":...,"field":...,"message":...}},
/// and is never null. Give it to paixing_free. Any number of threads may ask at once.
///
/// # Safety
///
/// `request` must be null, which is answered with an error, or a string that ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn paixing_ask(request: *const c_char) -> *mut c_char {
    // SAFETY: the caller promises that a pointer which is not null is a C string.
    let request = (!request.is_null()).then(|| unsafe { CStr::from_ptr(request) });
    let mut out = Vec::new();
    // It turns a panic into an error, so none reaches the caller.
    reply(
        request.unwrap_or_default().to_bytes(),
        Lang::En,
        &mut Watch::default(),
        &mut out,
    );
    hand_over(out)
}

/// Has later requests, on every thread, use the Dou Dizhu network in the weights file at this UTF-8 path.
///
/// It returns null if it has loaded the file. Otherwise the network is as it was, and it returns
/// {"code":...,"field":...,"message":...}, which must be given to paixing_free.
///
/// # Safety
///
/// `path` must be null, which is answered with an error, or a string that ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn paixing_load_weights(path: *const c_char) -> *mut c_char {
    // SAFETY: the caller promises that a pointer which is not null is a C string.
    let path = (!path.is_null()).then(|| unsafe { CStr::from_ptr(path) });
    let read = |path| read_network(Path::new(path)).map_err(Error::at("weights"));
    let Err(error) = decode(path.unwrap_or_default().to_bytes())
        .and_then(read)
        .map(set_network)
    else {
        return ptr::null_mut();
    };
    let mut out = Vec::new();
    write_json(&mut out, &ErrorObject::new(&error, Lang::En));
    hand_over(out)
}

fn hand_over(json: Vec<u8>) -> *mut c_char {
    CString::new(json)
        .expect("JSON escapes a zero byte")
        .into_raw()
}

/// Frees a reply. Null is passed over.
///
/// # Safety
///
/// `reply` must be null, or come from this library with its length unchanged and not be freed yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn paixing_free(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: the caller promises that `hand_over` made it with `CString::into_raw`.
        drop(unsafe { CString::from_raw(reply) });
    }
}
