//! A relay on loopback that carries 256 kbit/s each way with a round trip of 150 ms, and queues whatever is sent faster.

use std::net::SocketAddr;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep_until};

const BYTES_A_SECOND: u32 = 32_000;
const ONE_WAY: Duration = Duration::from_millis(75);

async fn carry(mut from: OwnedReadHalf, mut to: OwnedWriteHalf) {
    let (sender, mut queue) = tokio::sync::mpsc::unbounded_channel::<(Instant, Vec<u8>)>();
    tokio::spawn(async move {
        while let Some((due, packet)) = queue.recv().await {
            sleep_until(due).await;
            let _ = to.write_all(&packet).await;
        }
    });
    let (mut packet, mut free_at) = ([0; 1400], Instant::now());
    while let Ok(count @ 1..) = from.read(&mut packet).await {
        free_at = free_at.max(Instant::now()) + Duration::from_secs(count as u64) / BYTES_A_SECOND;
        let _ = sender.send((free_at + ONE_WAY, packet[..count].to_vec()));
    }
}

/// Gives the address to call in place of the server's. It takes one call.
pub async fn before(server: SocketAddr) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        let ends = [listener.accept().await.unwrap().0, TcpStream::connect(server).await.unwrap()];
        let [client, server] = ends.map(|end| end.set_nodelay(true).map(|()| end.into_split()).unwrap());
        tokio::join!(carry(client.0, server.1), carry(server.0, client.1));
    });
    address
}
