//! A host on loopback from which the network is downloaded.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Sender, channel};

/// What it does with one request.
pub(crate) enum Reply {
    File(Vec<u8>),
    /// Promises the whole of this file, and hangs up after half.
    Cut(Vec<u8>),
    Endless,
    NotFound,
}

/// Gives the address of its file. Each request waits for the next reply that is sent.
pub(crate) fn start_mirror() -> (String, Sender<Reply>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/network.bin.gz", listener.local_addr().unwrap());
    let (replies, waiting) = channel();
    std::thread::spawn(move || {
        for (stream, reply) in listener.incoming().zip(waiting) {
            // The client may hang up first.
            let _ = answer(stream.unwrap(), reply);
        }
    });
    (url, replies)
}

fn answer(mut stream: TcpStream, reply: Reply) -> io::Result<()> {
    BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
    let head = |file: &[u8]| format!("HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n", file.len());
    match reply {
        Reply::File(file) => stream.write_all(&[head(&file).as_bytes(), &file].concat()),
        Reply::Cut(file) => {
            stream.write_all(&[head(&file).as_bytes(), &file[..file.len() / 2]].concat())
        }
        Reply::Endless => {
            stream.write_all(b"HTTP/1.1 200 OK\r\nconnection: close\r\n\r\n")?;
            loop {
                stream.write_all(&[0; 1 << 16])?;
            }
        }
        Reply::NotFound => stream.write_all(b"HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n"),
    }
}
