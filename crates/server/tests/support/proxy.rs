//! A TCP proxy on loopback that can go quiet, as the network does when a database's host vanishes.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

pub(crate) struct Proxy {
    pub(crate) address: SocketAddr,
    is_quiet: Arc<watch::Sender<bool>>,
}

impl Proxy {
    pub(crate) async fn start(to: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let is_quiet = Arc::new(watch::Sender::new(false));
        let proxy = Self { address: listener.local_addr().unwrap(), is_quiet: is_quiet.clone() };
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, to, is_quiet.subscribe()));
            }
        });
        proxy
    }

    /// The connections that are open, or are opened before [`Self::resume`], stay open and silent for good.
    pub(crate) fn go_quiet(&self) {
        self.is_quiet.send_replace(true);
    }

    pub(crate) fn resume(&self) {
        self.is_quiet.send_replace(false);
    }
}

async fn relay(mut client: TcpStream, to: SocketAddr, mut is_quiet: watch::Receiver<bool>) {
    let mut server = TcpStream::connect(to).await.unwrap();
    for stream in [&client, &server] {
        stream.set_nodelay(true).unwrap();
    }
    tokio::select! {
        biased;
        _ = is_quiet.wait_for(|&is_quiet| is_quiet) => {}
        _ = copy_bidirectional(&mut client, &mut server) => return,
    }
    // The database's side ends, as its sessions do in a failover, and the client is not told.
    drop(server);
    std::future::pending().await
}
